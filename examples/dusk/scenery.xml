<!-- Written by art/paint.py. -->
<library>
  <!-- landing -->
  <image name="landing" file="pictures/landing.png"/>
  <image name="landing_post" from="landing" mask="pictures/landing_post.png" at="286 404"
         anchor="14 72" foundation="14 72" body="2 66, 26 66, 26 76, 2 76"/>
  <image name="ferry" file="pictures/ferry.png" anchor="174 168"/>
  <image name="glints" file="pictures/glints.png" anchor="73 0" grid="150 130">
    <action name="stand" frames="0-11" fps="7"/>
  </image>
  <image name="landing_night" file="pictures/landing_night.png"/>
  <image name="landing_post_night" from="landing_night" mask="pictures/landing_post_night.png" at="286 404"
         anchor="14 72" foundation="14 72" body="2 66, 26 66, 26 76, 2 76"/>
  <image name="ferry_night" file="pictures/ferry_night.png" anchor="174 168"/>
  <image name="glints_night" file="pictures/glints_night.png" anchor="73 0" grid="150 130">
    <action name="stand" frames="0-11" fps="7"/>
  </image>
  <image name="smoke" file="pictures/smoke.png" anchor="16 102" grid="116 108">
    <action name="stand" frames="0-11" fps="8"/>
  </image>
  <image name="hook" file="pictures/hook.png" anchor="11 128"/>

  <!-- square -->
  <image name="square" file="pictures/square.png"/>
  <image name="square_wall" from="square" mask="pictures/square_wall.png" at="0 370"
         anchor="125 116" foundation="0 139, 250 92" body="0 131, 248 85, 252 96, 0 144"/>
  <image name="square_fountain" from="square" mask="pictures/square_fountain.png" at="541 340"
         anchor="99 140" foundation="99 140" body="3 144, 31 126, 99 120, 167 126, 195 144, 167 163, 99 170, 31 163"/>
  <image name="fountain_water" file="pictures/fountain_water.png" anchor="66 159" grid="132 144">
    <action name="stand" frames="0-7" fps="12"/>
  </image>
  <image name="glint" file="pictures/glint.png" anchor="24 20" foundation="24 50" grid="48 34">
    <action name="stand" frames="0-11" fps="8"/>
  </image>
  <image name="washing" file="pictures/washing.png" anchor="98 10" grid="208 84">
    <action name="stand" frames="0-7" fps="5"/>
  </image>
  <image name="string" file="pictures/string.png" anchor="15 37"/>

  <!-- teahouse -->
  <image name="teahouse" file="pictures/teahouse.png"/>
  <image name="teahouse_counter" from="teahouse" mask="pictures/teahouse_counter.png" at="548 268"
         anchor="210 196" foundation="8 177, 412 216" body="8 164, 412 198, 412 220, 8 182"/>
  <image name="teahouse_table" from="teahouse" mask="pictures/teahouse_table.png" at="197 354"
         anchor="103 121" foundation="103 121" body="7 110, 133 104, 179 104, 179 114, 155 130, 7 130"/>
  <image name="cake" file="pictures/cake.png" anchor="25 36" foundation="25 128"/>
  <image name="spoon" file="pictures/spoon.png" anchor="17 11" foundation="17 88"/>
  <image name="cat" file="pictures/cat.png" anchor="37 38" grid="74 42">
    <action name="stand" frames="0-7" fps="3"/>
  </image>
  <image name="steam" file="pictures/steam.png" anchor="48 60" foundation="48 274" grid="52 78">
    <action name="stand" frames="0-11" fps="8"/>
  </image>
  <image name="dust" file="pictures/dust.png" anchor="120 240" grid="240 220">
    <action name="stand" frames="0-15" fps="5"/>
  </image>

  <!-- workshop -->
  <image name="workshop" file="pictures/workshop.png"/>
  <image name="workshop_stool" from="workshop" mask="pictures/workshop_stool.png" at="633 397"
         anchor="27 93" foundation="27 93" body="1 83, 53 83, 53 98, 1 98"/>
  <image name="oil" file="pictures/oil.png" anchor="22 48"/>
  <image name="magnet" file="pictures/magnet.png" anchor="20 36"/>
  <image name="key" file="pictures/key.png" anchor="12 43"/>

  <!-- hill -->
  <image name="hill" file="pictures/hill.png"/>
  <image name="hill_fence" from="hill" mask="pictures/hill_fence.png" at="0 423"
         anchor="127 84" foundation="0 101, 254 68" body="0 95, 254 62, 254 73, 0 107"/>
  <image name="hill_telescope" from="hill" mask="pictures/hill_telescope.png" at="454 292"
         anchor="66 153" foundation="66 153" body="34 144, 100 144, 100 157, 34 157"/>
  <image name="hill_trunks" from="hill" mask="pictures/hill_trunks.png" at="789 379"
         anchor="61 91" foundation="61 91" body="3 77, 127 77, 127 96, 3 96"/>
  <image name="nest" file="pictures/nest.png" anchor="33 38"/>
  <image name="nest_letter" file="pictures/nest_letter.png" anchor="33 38"/>
  <image name="pear" file="pictures/pear.png" anchor="12 28"/>

  <!-- tower -->
  <image name="tower" file="pictures/tower.png"/>
  <image name="tower_railing" from="tower" mask="pictures/tower_railing.png" at="0 381"
         anchor="128 114" foundation="0 132, 256 96" body="0 125, 258 90, 258 103, 0 138"/>
  <image name="gears_still" file="pictures/gears_still.png" anchor="94 250" foundation="94 252"/>
  <image name="gears_run" file="pictures/gears_run.png" anchor="94 250" foundation="94 252" grid="204 222">
    <action name="stand" frames="0-11" fps="8"/>
  </image>
  <image name="gear" file="pictures/gear.png" anchor="34 34" foundation="34 124"/>
  <image name="gear_run" file="pictures/gear_run.png" anchor="34 34" foundation="34 124" grid="72 70">
    <action name="stand" frames="0-11" fps="8"/>
  </image>
  <image name="pendulum_still" file="pictures/pendulum_still.png" anchor="56 330" foundation="56 330"/>
  <image name="pendulum_run" file="pictures/pendulum_run.png" anchor="56 330" foundation="56 330" grid="114 324">
    <action name="stand" frames="0-15" fps="8"/>
  </image>

</library>
