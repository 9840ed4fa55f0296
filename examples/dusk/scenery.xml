<library>
  <image name="landing" file="pictures/landing.png"/>
  <image name="landing_night" file="pictures/landing_night.png"/>
  <image name="square" file="pictures/square.png"/>
  <image name="teahouse" file="pictures/teahouse.png"/>
  <image name="workshop" file="pictures/workshop.png"/>
  <image name="hill" file="pictures/hill.png"/>
  <image name="tower" file="pictures/tower.png"/>
  <image name="landing_post" from="landing" mask="pictures/rough_mask.png" at="270 416"/>
  <image name="landing_post_night" from="landing" mask="pictures/rough_mask.png" at="270 416"/>
  <image name="square_wall" from="square" mask="pictures/rough_mask.png" at="100 425"/>
  <image name="square_fountain" from="square" mask="pictures/rough_mask.png" at="610 420"/>
  <image name="teahouse_counter" from="teahouse" mask="pictures/rough_mask.png" at="710 402"/>
  <image name="teahouse_table" from="teahouse" mask="pictures/rough_mask.png" at="270 415"/>
  <image name="workshop_stool" from="workshop" mask="pictures/rough_mask.png" at="630 430"/>
  <image name="hill_fence" from="hill" mask="pictures/rough_mask.png" at="130 440"/>
  <image name="hill_telescope" from="hill" mask="pictures/rough_mask.png" at="490 385"/>
  <image name="hill_trunks" from="hill" mask="pictures/rough_mask.png" at="820 410"/>
  <image name="tower_railing" from="tower" mask="pictures/rough_mask.png" at="100 435"/>
  <image name="ferry" file="pictures/rough.png"/>
  <image name="ferry_night" file="pictures/rough.png"/>
  <image name="smoke" file="pictures/rough.png"/>
  <image name="hook" file="pictures/rough.png"/>
  <image name="glints" file="pictures/rough.png"/>
  <image name="glints_night" file="pictures/rough.png"/>
  <image name="fountain_water" file="pictures/rough.png"/>
  <image name="glint" file="pictures/rough.png"/>
  <image name="washing" file="pictures/rough.png"/>
  <image name="string" file="pictures/rough.png"/>
  <image name="cake" file="pictures/rough.png"/>
  <image name="spoon" file="pictures/rough.png"/>
  <image name="cat" file="pictures/rough.png"/>
  <image name="steam" file="pictures/rough.png"/>
  <image name="dust" file="pictures/rough.png"/>
  <image name="oil" file="pictures/rough.png"/>
  <image name="magnet" file="pictures/rough.png"/>
  <image name="key" file="pictures/rough.png"/>
  <image name="nest" file="pictures/rough.png"/>
  <image name="nest_letter" file="pictures/rough.png"/>
  <image name="pear" file="pictures/rough.png"/>
  <image name="gears_still" file="pictures/rough.png"/>
  <image name="gears_run" file="pictures/rough.png"/>
  <image name="gear" file="pictures/rough.png"/>
  <image name="gear_run" file="pictures/rough.png"/>
  <image name="pendulum_still" file="pictures/rough.png"/>
  <image name="pendulum_run" file="pictures/rough.png"/>
</library>
