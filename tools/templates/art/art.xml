<!-- Stock pictures and a sound to begin with. Use them in any game, or put your own in their place. -->
<library>
  <image name="harbour" file="harbour.png"/>
  <image name="lantern" file="lantern.png"/>
  <sound name="chime" file="chime.wav"/>

  <!-- `grid` cuts a sheet into frames, numbered from 0 by rows. `anchor` is where the feet are. -->
  <image name="hero" file="hero.png" grid="16 28" anchor="8 26">
    <action name="stand" facing="down" frames="0"/>
    <action name="stand" facing="left" frames="5"/>
    <action name="stand" facing="right" frames="10"/>
    <action name="stand" facing="up" frames="15"/>
    <action name="walk" facing="down" frames="1-4"/>
    <action name="walk" facing="left" frames="6-9"/>
    <action name="walk" facing="right" frames="11-14"/>
    <action name="walk" facing="up" frames="16-19"/>
  </image>
  <image name="cat" file="cat.png" grid="20 16" anchor="10 14">
    <action name="stand" frames="0"/>
    <action name="stand" facing="left" frames="3"/>
    <action name="walk" frames="1 0 2 0" fps="10"/>
    <action name="walk" facing="left" frames="4 3 5 3" fps="10"/>
  </image>
  <image name="flame" file="flame.png" grid="20 30"><action name="burn" frames="0-3"/></image>

  <!-- A `body` is a polygon that blocks walking. -->
  <image name="sailor" file="sailor.png" grid="16 28" anchor="8 26" body="3 23, 13 23, 13 27, 3 27">
    <action name="stand" frames="0 0 1" fps="2"/>
  </image>
  <image name="grocer" file="grocer.png" grid="16 28" anchor="8 26" body="3 23, 13 23, 13 27, 3 27">
    <action name="stand" frames="0 1" fps="2"/>
  </image>
  <image name="fountain" file="fountain.png" grid="52 48" anchor="24 34" body="2 28, 24 20, 46 28, 46 39, 24 46, 2 39">
    <action name="flow" frames="0-3"/>
  </image>
  <image name="stall" file="stall.png" anchor="26 48" body="3 36, 49 36, 49 49, 3 49"/>
  <image name="barrel" file="barrel.png" anchor="8 18" body="1 12, 15 12, 15 19, 1 19"/>

  <!-- A cut-out is painted into the background, yet one can walk behind it. -->
  <image name="oak" from="harbour" mask="oak_mask.png" at="548 136" anchor="51 94"/>
  <image name="lighthouse" from="harbour" mask="lighthouse_mask.png" at="690 252" anchor="26 116"/>

  <image name="apple" file="apple.png"/>
  <image name="coin" file="coin.png"/>
  <image name="oil" file="oil.png"/>
  <image name="sling" file="sling.png"/>

  <!-- crab, fish and pebble -->
  <include file="drawn.xml"/>
</library>
