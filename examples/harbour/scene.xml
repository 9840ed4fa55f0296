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
  <image name="crab" size="18 13" anchor="9 11">
    <script>
      on draw:
          fill ellipse 2, 8, 14, 5 with "#00000038"
          for y in [7, 9]:
              draw line [[1, y + 2], [4, y], [13, y], [16, y + 2]] with "#7a2420"
          for x in [0, 13]:
              fill ellipse x, 0, 5, 6 with "#7a2420"
              fill ellipse x + 1, 1, 3, 4 with "#f07850"
          fill ellipse 3, 3, 12, 8 with "#7a2420"
          fill ellipse 4, 4, 10, 6 with "#e2553c"
          for x in [6, 10]:
              fill rectangle x, 3, 2, 3 with "#ffffff"
              fill rectangle x, 4, 1, 2 with "#201820"
    </script>
  </image>
  <image name="pebble" size="5 5" anchor="2 9">
    <script>
      on draw:
          fill ellipse 0, 0, 5, 5 with "#4a4458"
          fill ellipse 1, 1, 3, 3 with "#e8e4f0"
    </script>
  </image>
  <image name="fish" size="16 9">
    <script>
      on draw:
          fill polygon [[10, 4], [15, 0], [15, 8]] with "#2c4a6e"
          fill ellipse 0, 1, 13, 7 with "#2c4a6e"
          fill ellipse 1, 2, 11, 5 with "#a8d0e8"
          fill rectangle 3, 3, 1, 2 with "#201820"
    </script>
  </image>
</game>
