<!-- Written by art/thorn. -->
<library>
  <image name="hero" file="pictures/hero.png" grid="32 32" anchor="16 29">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="attack" facing="down" frames="6 7 8 8" fps="16"/>
    <action name="stand" facing="left" frames="9 9 9 10 10 10 9 9 9 10 10 10 9 11 9 10 10 10" fps="5"/>
    <action name="walk" facing="left" frames="12 13 14 13" fps="9"/>
    <action name="attack" facing="left" frames="15 16 17 17" fps="16"/>
    <action name="stand" facing="up" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="up" frames="21 22 23 22" fps="9"/>
    <action name="attack" facing="up" frames="24 25 26 26" fps="16"/>
    <action name="stand" facing="right" frames="27 27 27 28 28 28 27 27 27 28 28 28 27 29 27 28 28 28" fps="5"/>
    <action name="walk" facing="right" frames="30 31 32 31" fps="9"/>
    <action name="attack" facing="right" frames="33 34 35 35" fps="16"/>
  </image>
  <image name="elder" file="pictures/elder.png" grid="32 32" anchor="16 29">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="stand" facing="left" frames="6 6 6 7 7 7 6 6 6 7 7 7 6 8 6 7 7 7" fps="5"/>
    <action name="walk" facing="left" frames="9 10 11 10" fps="9"/>
    <action name="stand" facing="up" frames="12 12 12 13 13 13 12 12 12 13 13 13 12 14 12 13 13 13" fps="5"/>
    <action name="walk" facing="up" frames="15 16 17 16" fps="9"/>
    <action name="stand" facing="right" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="right" frames="21 22 23 22" fps="9"/>
  </image>
  <image name="smith" file="pictures/smith.png" grid="32 32" anchor="16 29">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="stand" facing="left" frames="6 6 6 7 7 7 6 6 6 7 7 7 6 8 6 7 7 7" fps="5"/>
    <action name="walk" facing="left" frames="9 10 11 10" fps="9"/>
    <action name="stand" facing="up" frames="12 12 12 13 13 13 12 12 12 13 13 13 12 14 12 13 13 13" fps="5"/>
    <action name="walk" facing="up" frames="15 16 17 16" fps="9"/>
    <action name="stand" facing="right" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="right" frames="21 22 23 22" fps="9"/>
  </image>
  <image name="herbalist" file="pictures/herbalist.png" grid="32 32" anchor="16 29">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="stand" facing="left" frames="6 6 6 7 7 7 6 6 6 7 7 7 6 8 6 7 7 7" fps="5"/>
    <action name="walk" facing="left" frames="9 10 11 10" fps="9"/>
    <action name="stand" facing="up" frames="12 12 12 13 13 13 12 12 12 13 13 13 12 14 12 13 13 13" fps="5"/>
    <action name="walk" facing="up" frames="15 16 17 16" fps="9"/>
    <action name="stand" facing="right" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="right" frames="21 22 23 22" fps="9"/>
  </image>
  <image name="child" file="pictures/child.png" grid="32 32" anchor="16 29">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="stand" facing="left" frames="6 6 6 7 7 7 6 6 6 7 7 7 6 8 6 7 7 7" fps="5"/>
    <action name="walk" facing="left" frames="9 10 11 10" fps="9"/>
    <action name="stand" facing="up" frames="12 12 12 13 13 13 12 12 12 13 13 13 12 14 12 13 13 13" fps="5"/>
    <action name="walk" facing="up" frames="15 16 17 16" fps="9"/>
    <action name="stand" facing="right" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="right" frames="21 22 23 22" fps="9"/>
  </image>
  <image name="farmer" file="pictures/farmer.png" grid="32 32" anchor="16 29">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="stand" facing="left" frames="6 6 6 7 7 7 6 6 6 7 7 7 6 8 6 7 7 7" fps="5"/>
    <action name="walk" facing="left" frames="9 10 11 10" fps="9"/>
    <action name="stand" facing="up" frames="12 12 12 13 13 13 12 12 12 13 13 13 12 14 12 13 13 13" fps="5"/>
    <action name="walk" facing="up" frames="15 16 17 16" fps="9"/>
    <action name="stand" facing="right" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="right" frames="21 22 23 22" fps="9"/>
  </image>
  <image name="skeleton" file="pictures/skeleton.png" grid="56 56" anchor="28 41">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="attack" facing="down" frames="6 7 8 8" fps="16"/>
    <action name="stand" facing="left" frames="9 9 9 10 10 10 9 9 9 10 10 10 9 11 9 10 10 10" fps="5"/>
    <action name="walk" facing="left" frames="12 13 14 13" fps="9"/>
    <action name="attack" facing="left" frames="15 16 17 17" fps="16"/>
    <action name="stand" facing="up" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="up" frames="21 22 23 22" fps="9"/>
    <action name="attack" facing="up" frames="24 25 26 26" fps="16"/>
    <action name="stand" facing="right" frames="27 27 27 28 28 28 27 27 27 28 28 28 27 29 27 28 28 28" fps="5"/>
    <action name="walk" facing="right" frames="30 31 32 31" fps="9"/>
    <action name="attack" facing="right" frames="33 34 35 35" fps="16"/>
  </image>
  <image name="archer" file="pictures/archer.png" grid="56 56" anchor="28 41">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="attack" facing="down" frames="6 7 8 8" fps="16"/>
    <action name="stand" facing="left" frames="9 9 9 10 10 10 9 9 9 10 10 10 9 11 9 10 10 10" fps="5"/>
    <action name="walk" facing="left" frames="12 13 14 13" fps="9"/>
    <action name="attack" facing="left" frames="15 16 17 17" fps="16"/>
    <action name="stand" facing="up" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="up" frames="21 22 23 22" fps="9"/>
    <action name="attack" facing="up" frames="24 25 26 26" fps="16"/>
    <action name="stand" facing="right" frames="27 27 27 28 28 28 27 27 27 28 28 28 27 29 27 28 28 28" fps="5"/>
    <action name="walk" facing="right" frames="30 31 32 31" fps="9"/>
    <action name="attack" facing="right" frames="33 34 35 35" fps="16"/>
  </image>
  <image name="sword_worn" file="pictures/sword_worn.png" grid="56 56" anchor="28 41">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="attack" facing="down" frames="6 7 8 8" fps="16"/>
    <action name="stand" facing="left" frames="9 9 9 10 10 10 9 9 9 10 10 10 9 11 9 10 10 10" fps="5"/>
    <action name="walk" facing="left" frames="12 13 14 13" fps="9"/>
    <action name="attack" facing="left" frames="15 16 17 17" fps="16"/>
    <action name="stand" facing="up" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="up" frames="21 22 23 22" fps="9"/>
    <action name="attack" facing="up" frames="24 25 26 26" fps="16"/>
    <action name="stand" facing="right" frames="27 27 27 28 28 28 27 27 27 28 28 28 27 29 27 28 28 28" fps="5"/>
    <action name="walk" facing="right" frames="30 31 32 31" fps="9"/>
    <action name="attack" facing="right" frames="33 34 35 35" fps="16"/>
  </image>
  <image name="steel_sword_worn" file="pictures/steel_sword_worn.png" grid="56 56" anchor="28 41">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="attack" facing="down" frames="6 7 8 8" fps="16"/>
    <action name="stand" facing="left" frames="9 9 9 10 10 10 9 9 9 10 10 10 9 11 9 10 10 10" fps="5"/>
    <action name="walk" facing="left" frames="12 13 14 13" fps="9"/>
    <action name="attack" facing="left" frames="15 16 17 17" fps="16"/>
    <action name="stand" facing="up" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="up" frames="21 22 23 22" fps="9"/>
    <action name="attack" facing="up" frames="24 25 26 26" fps="16"/>
    <action name="stand" facing="right" frames="27 27 27 28 28 28 27 27 27 28 28 28 27 29 27 28 28 28" fps="5"/>
    <action name="walk" facing="right" frames="30 31 32 31" fps="9"/>
    <action name="attack" facing="right" frames="33 34 35 35" fps="16"/>
  </image>
  <image name="bow_worn" file="pictures/bow_worn.png" grid="56 56" anchor="28 41">
    <action name="stand" facing="down" frames="0 0 0 1 1 1 0 0 0 1 1 1 0 2 0 1 1 1" fps="5"/>
    <action name="walk" facing="down" frames="3 4 5 4" fps="9"/>
    <action name="attack" facing="down" frames="6 7 8 8" fps="16"/>
    <action name="stand" facing="left" frames="9 9 9 10 10 10 9 9 9 10 10 10 9 11 9 10 10 10" fps="5"/>
    <action name="walk" facing="left" frames="12 13 14 13" fps="9"/>
    <action name="attack" facing="left" frames="15 16 17 17" fps="16"/>
    <action name="stand" facing="up" frames="18 18 18 19 19 19 18 18 18 19 19 19 18 20 18 19 19 19" fps="5"/>
    <action name="walk" facing="up" frames="21 22 23 22" fps="9"/>
    <action name="attack" facing="up" frames="24 25 26 26" fps="16"/>
    <action name="stand" facing="right" frames="27 27 27 28 28 28 27 27 27 28 28 28 27 29 27 28 28 28" fps="5"/>
    <action name="walk" facing="right" frames="30 31 32 31" fps="9"/>
    <action name="attack" facing="right" frames="33 34 35 35" fps="16"/>
  </image>

  <image name="hero_face" file="pictures/hero_face.png"/>
  <image name="elder_face" file="pictures/elder_face.png"/>
  <image name="smith_face" file="pictures/smith_face.png"/>
  <image name="herbalist_face" file="pictures/herbalist_face.png"/>
  <image name="child_face" file="pictures/child_face.png"/>
  <image name="farmer_face" file="pictures/farmer_face.png"/>
  <image name="king_face" file="pictures/king_face.png"/>

  <image name="slime" file="pictures/slime.png" grid="32 32" anchor="16 28">
    <action name="stand" frames="0-3" fps="6"/>
    <action name="walk" frames="4-9" fps="11"/>
    <action name="attack" frames="10-13" fps="11"/>
  </image>
  <image name="bat" file="pictures/bat.png" grid="32 32" anchor="16 29">
    <action name="stand" frames="0-3" fps="10"/>
    <action name="walk" frames="4-7" fps="14"/>
    <action name="attack" frames="8-11" fps="14"/>
  </image>
  <image name="wolf" file="pictures/wolf.png" grid="40 32" anchor="20 28">
    <action name="stand" facing="left" frames="0-5" fps="5"/>
    <action name="stand" facing="up_left" frames="0-5" fps="5"/>
    <action name="stand" facing="down_left" frames="0-5" fps="5"/>
    <action name="stand" facing="down" frames="0-5" fps="5"/>
    <action name="stand" facing="right" frames="6-11" fps="5"/>
    <action name="stand" facing="up_right" frames="6-11" fps="5"/>
    <action name="stand" facing="down_right" frames="6-11" fps="5"/>
    <action name="stand" facing="up" frames="6-11" fps="5"/>
    <action name="walk" facing="left" frames="12-17" fps="13"/>
    <action name="walk" facing="up_left" frames="12-17" fps="13"/>
    <action name="walk" facing="down_left" frames="12-17" fps="13"/>
    <action name="walk" facing="down" frames="12-17" fps="13"/>
    <action name="walk" facing="right" frames="18-23" fps="13"/>
    <action name="walk" facing="up_right" frames="18-23" fps="13"/>
    <action name="walk" facing="down_right" frames="18-23" fps="13"/>
    <action name="walk" facing="up" frames="18-23" fps="13"/>
    <action name="attack" facing="left" frames="24-27" fps="13"/>
    <action name="attack" facing="up_left" frames="24-27" fps="13"/>
    <action name="attack" facing="down_left" frames="24-27" fps="13"/>
    <action name="attack" facing="down" frames="24-27" fps="13"/>
    <action name="attack" facing="right" frames="28-31" fps="13"/>
    <action name="attack" facing="up_right" frames="28-31" fps="13"/>
    <action name="attack" facing="down_right" frames="28-31" fps="13"/>
    <action name="attack" facing="up" frames="28-31" fps="13"/>
  </image>
  <image name="wisp" file="pictures/wisp.png" grid="32 32" anchor="16 29">
    <action name="stand" frames="0-5" fps="10"/>
    <action name="walk" frames="6-11" fps="10"/>
    <action name="attack" frames="12-15" fps="12"/>
  </image>
  <image name="king" file="pictures/king.png" grid="64 64" anchor="32 58">
    <action name="stand" frames="0-5" fps="5"/>
    <action name="walk" frames="6-11" fps="9"/>
    <action name="attack" frames="12-15" fps="10"/>
    <action name="cast" frames="16-20" fps="9"/>
    <action name="kneel" frames="21-23" fps="3"/>
  </image>

  <image name="sword" file="pictures/sword.png"/>
  <image name="steel_sword" file="pictures/steel_sword.png"/>
  <image name="potion" file="pictures/potion.png"/>
  <image name="elixir" file="pictures/elixir.png"/>
  <image name="bell" file="pictures/bell.png"/>
  <image name="bow" file="pictures/bow.png"/>
  <image name="shield" file="pictures/shield.png"/>
  <image name="mail" file="pictures/mail.png"/>
  <image name="heart" file="pictures/heart.png"/>
  <image name="key" file="pictures/key.png"/>
  <image name="herb" file="pictures/herb.png"/>
  <image name="pelt" file="pictures/pelt.png"/>
  <image name="bone" file="pictures/bone.png"/>
  <image name="locket" file="pictures/locket.png"/>
  <image name="crown" file="pictures/crown.png"/>
  <image name="scroll" file="pictures/scroll.png"/>
  <image name="doll" file="pictures/doll.png"/>
  <image name="coin" file="pictures/coin.png" grid="16 16">
    <action name="stand" frames="0 0 0 1 2 1" fps="10"/>
  </image>

  <image name="chest" file="pictures/chest.png" grid="24 26" anchor="12 23" body="3 16, 21 16, 21 23, 3 23"/>
  <image name="chest_open" file="pictures/chest_open.png" anchor="12 23" body="3 16, 21 16, 21 23, 3 23"/>
  <image name="gate" file="pictures/gate.png" anchor="16 40" body="0 30, 32 30, 32 40, 0 40"/>
  <image name="sign" file="pictures/sign.png" anchor="12 23" body="8 19, 16 19, 16 23, 8 23"/>
  <image name="pot" file="pictures/pot.png" anchor="9 17" body="4 11, 14 11, 14 17, 4 17"/>
  <image name="great_bell" file="pictures/great_bell.png" anchor="16 30" body="5 22, 27 22, 27 30, 5 30"/>
  <image name="belfry" file="pictures/belfry.png" grid="64 96" anchor="32 92" body="6 72, 58 72, 58 92, 6 92"/>
  <image name="well" file="pictures/well.png" anchor="18 42" body="5 30, 31 30, 31 42, 5 42"/>
  <image name="shrine" file="pictures/shrine.png" grid="32 44" anchor="16 41" body="4 32, 28 32, 28 41, 4 41">
    <action name="stand" frames="0-3" fps="5"/>
  </image>
  <image name="grave" file="pictures/grave.png" anchor="10 23" body="2 17, 18 17, 18 23, 2 23"/>

  <image name="arrow" file="pictures/arrow.png" grid="20 20" anchor="10 18">
    <action name="stand" facing="right" frames="0-0" fps="1"/>
    <action name="stand" facing="down_right" frames="1-1" fps="1"/>
    <action name="stand" facing="down" frames="2-2" fps="1"/>
    <action name="stand" facing="down_left" frames="3-3" fps="1"/>
    <action name="stand" facing="left" frames="4-4" fps="1"/>
    <action name="stand" facing="up_left" frames="5-5" fps="1"/>
    <action name="stand" facing="up" frames="6-6" fps="1"/>
    <action name="stand" facing="up_right" frames="7-7" fps="1"/>
  </image>
  <image name="slash" file="pictures/slash.png" grid="40 40" anchor="20 28">
    <action name="stand" facing="right" frames="0-3" fps="20"/>
    <action name="stand" facing="down" frames="4-7" fps="20"/>
    <action name="stand" facing="left" frames="8-11" fps="20"/>
    <action name="stand" facing="up" frames="12-15" fps="20"/>
  </image>
  <image name="bolt" file="pictures/bolt.png" grid="20 20" anchor="10 18">
    <action name="stand" frames="0-3" fps="14"/>
  </image>
  <image name="spark" file="pictures/spark.png" grid="32 32" anchor="16 25">
    <action name="stand" frames="0-3" fps="20"/>
  </image>
  <image name="puff" file="pictures/puff.png" grid="40 40" anchor="20 29">
    <action name="stand" frames="0-5" fps="15"/>
  </image>
  <image name="sparkle" file="pictures/sparkle.png" grid="40 56" anchor="20 50">
    <action name="stand" frames="0-7" fps="13"/>
  </image>
  <image name="level_up" file="pictures/level_up.png" grid="40 56" anchor="20 50">
    <action name="stand" frames="0-7" fps="10"/>
  </image>
  <image name="shockwave" file="pictures/shockwave.png" grid="96 96" anchor="48 48">
    <action name="stand" frames="0-6" fps="16"/>
  </image>
  <image name="quest_mark" file="pictures/quest_mark.png" grid="12 16" anchor="6 39">
    <action name="stand" frames="0 1 2 2 1 0" fps="6"/>
  </image>
  <image name="quest_done" file="pictures/quest_done.png" grid="12 16" anchor="6 39">
    <action name="stand" frames="0 1 2 2 1 0" fps="6"/>
  </image>
  <image name="alert" file="pictures/alert.png" grid="12 16" anchor="6 39">
    <action name="stand" frames="0 1 2 2 1 0" fps="12"/>
  </image>

  <image name="frame" file="pictures/frame.png"/>
  <image name="button" file="pictures/button.png" grid="18 18"/>
  <image name="slot" file="pictures/slot.png"/>
  <image name="hud_heart" file="pictures/hud_heart.png" grid="16 16"/>
  <image name="star" file="pictures/star.png"/>

  <image name="title" file="pictures/title.png"/>

  <sound name="town_music" file="sounds/town_music.mid" volume="0.65"/>
  <sound name="field_music" file="sounds/field_music.mid" volume="0.55"/>
  <sound name="dungeon_music" file="sounds/dungeon_music.mid" volume="1"/>
  <sound name="boss_music" file="sounds/boss_music.mid" volume="0.75"/>
  <sound name="title_music" file="sounds/title_music.mid" volume="1"/>
  <sound name="ending_music" file="sounds/ending_music.mid" volume="0.65"/>
  <sound name="swing" file="sounds/swing.wav"/>
  <sound name="hit" file="sounds/hit.wav"/>
  <sound name="hurt" file="sounds/hurt.wav"/>
  <sound name="shoot" file="sounds/shoot.wav"/>
  <sound name="slain" file="sounds/slain.wav"/>
  <sound name="smash" file="sounds/smash.wav"/>
  <sound name="coin" file="sounds/coin.wav"/>
  <sound name="pickup" file="sounds/pickup.wav"/>
  <sound name="drink" file="sounds/drink.wav"/>
  <sound name="buy" file="sounds/buy.wav"/>
  <sound name="refuse" file="sounds/refuse.wav"/>
  <sound name="level_up" file="sounds/level_up.wav"/>
  <sound name="quest" file="sounds/quest.wav"/>
  <sound name="chest" file="sounds/chest.wav"/>
  <sound name="gate" file="sounds/gate.wav"/>
  <sound name="bell" file="sounds/bell.wav"/>
  <sound name="roar" file="sounds/roar.wav"/>
  <sound name="cast" file="sounds/cast.wav"/>
  <sound name="fall" file="sounds/fall.wav"/>
</library>
