<!-- The pictures that adventure.xml, direct.xml and strategy.xml share. -->
<game>
  <image name="harbour" file="harbour.png"/>
  <image name="oak" from="harbour" mask="oak_mask.png" at="548 136" anchor="51 94"/>
  <image name="lighthouse" from="harbour" mask="lighthouse_mask.png" at="690 252" anchor="26 116"/>
  <image name="barrel" file="barrel.png" anchor="8 18" body="1 12, 15 12, 15 19, 1 19"/>
  <image name="crate" file="crate.png" anchor="8 20" body="1 12, 16 12, 16 21, 1 21"/>
  <image name="sailor" file="sailor.png" grid="16 28" anchor="8 26" body="3 23, 13 23, 13 27, 3 27">
    <action name="stand" frames="0 0 1" fps="2"/>
  </image>
  <image name="cat" file="cat.png" grid="20 16" anchor="10 14"/>
  <image name="hero" file="hero.png" grid="16 28" anchor="8 26">
    <action name="stand" facing="down" frames="0"/>
    <action name="walk" facing="down" frames="1-4" fps="8"/>
    <action name="stand" facing="left" frames="5"/>
    <action name="walk" facing="left" frames="6-9" fps="8"/>
    <action name="stand" facing="right" frames="10"/>
    <action name="walk" facing="right" frames="11-14" fps="8"/>
    <action name="stand" facing="up" frames="15"/>
    <action name="walk" facing="up" frames="16-19" fps="8"/>
  </image>
  <include file="drawn.xml"/>
</game>
