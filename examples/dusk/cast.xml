<!-- Written by art/make_cast.py. -->
<library>
  <image name="ida" file="cast/ida.png" grid="104 149" anchor="52 144">
    <action name="stand" facing="right" fps="8" frames="0 0 0 0 1 1 2 2 2 2 1 1 0 0 0 0 3 0 0 1 1 2 2 2 2 1 1 0 0"/>
    <action name="talk" facing="right" fps="9" frames="4 5 6 7 6 5 8 4 8 7 6 6 5 8"/>
    <action name="walk" facing="right" fps="20" frames="9 10 11 12 13 14 15 16 17 18 19 20"/>
    <action name="reach" facing="right" fps="12" frames="21 22 23 23 23 22 21"/>
    <action name="stand" facing="left" fps="8" frames="24 24 24 24 25 25 26 26 26 26 25 25 24 24 24 24 27 24 24 25 25 26 26 26 26 25 25 24 24"/>
    <action name="talk" facing="left" fps="9" frames="28 29 30 31 30 29 32 28 32 31 30 30 29 32"/>
    <action name="walk" facing="left" fps="20" frames="33 34 35 36 37 38 39 40 41 42 43 44"/>
    <action name="reach" facing="left" fps="12" frames="45 46 47 47 47 46 45"/>
    <action name="stand" facing="down" fps="8" frames="48 48 48 48 49 49 50 50 50 50 49 49 48 48 48 48 51 48 48 49 49 50 50 50 50 49 49 48 48"/>
    <action name="talk" facing="down" fps="9" frames="52 53 54 55 54 53 56 52 56 55 54 54 53 56"/>
    <action name="walk" facing="down" fps="20" frames="57 58 59 60 61 62 63 64 65 66 67 68"/>
    <action name="reach" facing="down" fps="12" frames="69 70 71 71 71 70 69"/>
    <action name="stand" facing="up" fps="8" frames="72 72 72 72 73 73 74 74 74 74 73 73 72 72 72 72 75 72 72 73 73 74 74 74 74 73 73 72 72"/>
    <action name="talk" facing="up" fps="9" frames="76 77 78 79 78 77 80 76 80 79 78 78 77 80"/>
    <action name="walk" facing="up" fps="20" frames="81 82 83 84 85 86 87 88 89 90 91 92"/>
    <action name="reach" facing="up" fps="12" frames="93 94 95 95 95 94 93"/>
  </image>
  <image name="ida_face" file="cast/ida_face.png"/>

  <image name="maud" file="cast/maud.png" grid="110 157" anchor="55 152">
    <action name="stand" facing="right" fps="8" frames="0 0 0 0 1 1 2 2 2 2 1 1 0 0 0 0 3 0 0 1 1 2 2 2 2 1 1 0 0"/>
    <action name="talk" facing="right" fps="9" frames="4 5 6 7 6 5 8 4 8 7 6 6 5 8"/>
    <action name="walk" facing="right" fps="11" frames="9 10 11 12 13 14 15 16 17 18"/>
    <action name="reach" facing="right" fps="12" frames="19 20 21 21 21 20 19"/>
    <action name="stand" facing="left" fps="8" frames="22 22 22 22 23 23 24 24 24 24 23 23 22 22 22 22 25 22 22 23 23 24 24 24 24 23 23 22 22"/>
    <action name="talk" facing="left" fps="9" frames="26 27 28 29 28 27 30 26 30 29 28 28 27 30"/>
    <action name="walk" facing="left" fps="11" frames="31 32 33 34 35 36 37 38 39 40"/>
    <action name="reach" facing="left" fps="12" frames="41 42 43 43 43 42 41"/>
  </image>
  <image name="maud_face" file="cast/maud_face.png"/>

  <image name="tobias" file="cast/tobias.png" grid="130 175" anchor="65 170">
    <action name="stand" facing="right" fps="8" frames="0 0 0 0 1 1 2 2 2 2 1 1 0 0 0 0 3 0 0 1 1 2 2 2 2 1 1 0 0"/>
    <action name="talk" facing="right" fps="9" frames="4 5 6 7 6 5 8 4 8 7 6 6 5 8"/>
    <action name="walk" facing="right" fps="10" frames="9 10 11 12 13 14 15 16 17 18"/>
    <action name="reach" facing="right" fps="12" frames="19 20 21 21 21 20 19"/>
    <action name="stand" facing="left" fps="8" frames="22 22 22 22 23 23 24 24 24 24 23 23 22 22 22 22 25 22 22 23 23 24 24 24 24 23 23 22 22"/>
    <action name="talk" facing="left" fps="9" frames="26 27 28 29 28 27 30 26 30 29 28 28 27 30"/>
    <action name="walk" facing="left" fps="10" frames="31 32 33 34 35 36 37 38 39 40"/>
    <action name="reach" facing="left" fps="12" frames="41 42 43 43 43 42 41"/>
  </image>
  <image name="tobias_face" file="cast/tobias_face.png"/>

  <image name="orrin" file="cast/orrin.png" grid="122 160" anchor="58 154">
    <action name="stand" facing="right" fps="8" frames="0 0 0 0 1 1 2 2 2 2 1 1 0 0 0 0 3 0 0 1 1 2 2 2 2 1 1 0 0"/>
    <action name="talk" facing="right" fps="9" frames="4 5 6 7 6 5 8 4 8 7 6 6 5 8"/>
    <action name="sleep" facing="right" fps="3" frames="9 10 11 12 12 11 10 9 9"/>
    <action name="stand" facing="left" fps="8" frames="13 13 13 13 14 14 15 15 15 15 14 14 13 13 13 13 16 13 13 14 14 15 15 15 15 14 14 13 13"/>
    <action name="talk" facing="left" fps="9" frames="17 18 19 20 19 18 21 17 21 20 19 19 18 21"/>
    <action name="sleep" facing="left" fps="3" frames="22 23 24 25 25 24 23 22 22"/>
  </image>
  <image name="orrin_face" file="cast/orrin_face.png"/>

  <image name="pell" file="cast/pell.png" grid="105 153" anchor="45 147">
    <action name="stand" facing="right" fps="8" frames="0 0 0 0 1 1 2 2 2 2 1 1 0 0 0 0 3 0 0 1 1 2 2 2 2 1 1 0 0"/>
    <action name="talk" facing="right" fps="9" frames="4 5 6 7 6 5 8 4 8 7 6 6 5 8"/>
    <action name="stand" facing="left" fps="8" frames="9 9 9 9 10 10 11 11 11 11 10 10 9 9 9 9 12 9 9 10 10 11 11 11 11 10 10 9 9"/>
    <action name="talk" facing="left" fps="9" frames="13 14 15 16 15 14 17 13 17 16 15 15 14 17"/>
  </image>
  <image name="pell_face" file="cast/pell_face.png"/>

  <image name="magpie" file="cast/magpie.png" grid="86 55" anchor="43 54">
    <action name="stand" facing="right" fps="8" frames="0 0 0 0 1 1 2 2 2 2 1 1 0 0 0 0 3 0 0 1 1 2 2 2 2 1 1 0 0"/>
    <action name="talk" facing="right" fps="9" frames="4 5 6 7 6 5 8 4 8 7 6 6 5 8"/>
    <action name="fly" facing="right" fps="14" frames="9 10 11 12 13 14"/>
    <action name="stand" facing="left" fps="8" frames="15 15 15 15 16 16 17 17 17 17 16 16 15 15 15 15 18 15 15 16 16 17 17 17 17 16 16 15 15"/>
    <action name="talk" facing="left" fps="9" frames="19 20 21 22 21 20 23 19 23 22 21 21 20 23"/>
    <action name="fly" facing="left" fps="14" frames="24 25 26 27 28 29"/>
  </image>
  <image name="magpie_face" file="cast/magpie_face.png"/>

  <image name="icons" file="cast/icons.png" grid="48 48"/>
  <image name="icon_parcel" from="icons" frame="0"/>
  <image name="icon_hook" from="icons" frame="1"/>
  <image name="icon_string" from="icons" frame="2"/>
  <image name="icon_magnet" from="icons" frame="3"/>
  <image name="icon_line" from="icons" frame="4"/>
  <image name="icon_rod" from="icons" frame="5"/>
  <image name="icon_gear" from="icons" frame="6"/>
  <image name="icon_oil" from="icons" frame="7"/>
  <image name="icon_key" from="icons" frame="8"/>
  <image name="icon_cake" from="icons" frame="9"/>
  <image name="icon_spoon" from="icons" frame="10"/>
  <image name="icon_spoon_bright" from="icons" frame="11"/>
  <image name="icon_letter" from="icons" frame="12"/>
  <image name="icon_pear" from="icons" frame="13"/>
</library>
