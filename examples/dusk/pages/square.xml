<library>
  <page name="square" title="The square" perspective="400 0.8, 520 1.05"
        description="Crooked houses lean round a fountain, under the stopped clock.">
    <background image="square"/>
    <walk file="../pictures/square_walk.png"/>
    <spot name="top_of_steps" at="90 430"/>
    <spot name="outside_teahouse" at="385 422"/>
    <spot name="outside_tower" at="790 422"/>
    <spot name="outside_shop" at="1120 422"/>
    <spot name="foot_of_lane" at="1260 422"/>

    <trigger name="steps" title="steps to the landing" area="0 314 120 126" at="50 418" approach="0 10">
      <script>on click: go(foot_of_steps, "left")</script>
    </trigger>
    <trigger name="tea_door" title="tea house" area="350 265 70 135" at="385 400" approach="0 14">
      <script>on click: go_through(inside_teahouse, "right")</script>
    </trigger>
    <trigger name="shop_door" title="clock shop" area="1085 265 70 135" at="1120 400" approach="0 14">
      <script>on click: go_through(inside_shop, "left")</script>
    </trigger>
    <trigger name="lane" title="lane to the hill" area="1205 180 115 225" at="1260 400" approach="0 14">
      <script>on click: go(top_of_lane, "right")</script>
    </trigger>
    <trigger name="tower_door" title="tower door" area="750 255 80 145" at="790 400" approach="0 14"
             description="Oak and iron. A brass plate says: Keeper of the Clock, enquire at the shop.">
      <script>
        on click:
            if player has key:
                unlock()
            if self.unlocked:
                go_through(top_of_ladder, "right")
            else:
                reach()
                say player "Locked. The clockmaker will have the key."

        on use key:
            unlock()
            go_through(top_of_ladder, "right")

        function unlock():
            reach()
            play unlock
            remove key
            self.unlocked = true
            wait 0.5
      </script>
    </trigger>

    <trigger name="fountain" title="fountain" area="545 345 190 160" script="../scripts/fountain.script">
      <script>on birth: loop fountain at self with reach = 700</script>
    </trigger>
    <thing image="square_fountain"/>
    <thing image="fountain_water" at="640 481"/>
    <thing name="glint" title="something glinting" image="glint" at="610 452" script="../scripts/fountain.script"/>
    <spot name="fountain_side" at="515 482"/>

    <item name="string" title="twine" image="string" icon="icon_string" at="565 345" approach="-24 69"
          description="What was left over from the washing line.">
      <script>
        on pick_up:
            collect(self)
            say player "A courier can never have too much string."
      </script>
    </item>

    <thing name="washing" title="washing" image="washing" at="600 170"
           description="It is to be brought in at nightfall. By now it could be snapped in half."/>
    <thing name="wall" title="low wall" image="square_wall"
           description="Warm as a loaf, and worn smooth by people watching the sunset. They have rather gone off it."/>
    <trigger name="dial" title="town clock" area="740 35 100 100"
             description="The minute hand trembles, like someone about to speak."/>
    <trigger name="tea_window" title="tea house window" area="435 275 70 85"
             description="The curtain twitches. It is worn quite thin at that corner."/>
    <trigger name="tea_sign" title="sign" area="205 215 55 60"
             description="Pell's. Teas served until dusk. She has had cause to regret that."/>
    <trigger name="shop_window" title="shop window" area="950 270 120 100"
             description="A shopful of clocks, in perfect agreement for the first time."/>
    <trigger name="outlook" title="view of the river" area="0 200 230 140"
             description="The ferry looks like a toy from here. You can still hear Orrin's stomach."/>
    <trigger name="lamp" title="street lamp" area="98 212 32 120"
             description="The lamplighter has taken up the oboe."/>
    <trigger name="shop_sign" title="clockmaker's sign" area="885 205 42 50"
             description="It is only painted. Twice a day it used to be right, and now it always is."/>
    <trigger name="pigeons" title="pigeons" area="835 140 50 24"
             description="Former colleagues. They took early retirement."/>
    <trigger name="bedrooms" title="bedroom windows" area="255 145 245 65"
             description="Behind them, children are being told that they may stay up until dark."/>
    <trigger name="butt" title="water butt" area="1378 358 44 56"
             description="Empty. Rain was forecast for overnight."/>
  </page>
</library>
