<library>
  <page name="tower" title="The clock tower" perspective="410 0.95, 520 1.1" music="tower"
        description="The works of the town clock stand still in the amber light of the dial.">
    <background image="tower"/>
    <walk file="../pictures/tower_walk.png"/>
    <spot name="top_of_ladder" at="150 446"/>
    <trigger name="ladder" title="ladder down" area="55 330 70 125" at="130 445" approach="10 0">
      <script>on click: go(outside_tower, "down")</script>
    </trigger>

    <thing name="works" like="the_works" image="gears_still" at="730 410" approach="-110 22"/>
    <trigger name="frame" like="the_works" area="630 150 210 260" at="730 410" approach="-110 22"/>
    <trigger name="axle" like="the_works" title="empty axle" area="638 292 60 60" at="668 410" approach="-48 22"/>
    <thing name="fitted_gear" like="the_works" image="gear" at="668 322" approach="-48 110" visible="false"/>
    <thing name="pendulum" title="pendulum" image="pendulum_still" at="890 412" approach="-60 22"
           description="As heavy as a calf. One good push would do it."
           script="../scripts/pendulum.script"/>

    <thing name="railing" title="railing" image="tower_railing"
           description="It keeps you from the hatch, and the hatch from ninety feet of stairs."/>
    <thing image="dust" at="430 450"/>
    <trigger name="dial" title="dial" area="210 25 380 380"
             description="From behind, it is one minute after sunrise. That is no help."/>
    <trigger name="bell" title="great bell" area="40 50 140 150"
             description="Round the rim it says: I CALL THE EVENING HOME."/>
    <trigger name="lever" title="lever" area="595 330 30 80"
             description="It is marked Summer and Winter. Best not."/>
    <trigger name="cobweb" title="cobweb" area="875 20 60 55"
             description="The only thing up here that has kept working."/>
  </page>

  <prototype name="the_works" title="clockwork">
    <script>
      on look:
          if not game.fitted:
              say player "One axle is bare. Nothing is broken: the gear was taken off by someone who loved it."
          elif not game.oiled:
              say player "All there, but as dry as a biscuit after nine days of sun."
          else:
              say player "Whole, oiled and waiting for the pendulum."

      on use gear:
          reach()
          remove gear
          play clank
          show fitted_gear
          hide axle
          game.fitted = true
          say player "Delivered, and signed for."

      on use oil:
          if game.oiled:
              say player "It isn't gravy."
              stop
          reach()
          game.oiled = true
          say player "A drop for each wheel. You can almost hear them sigh."
    </script>
  </prototype>
</library>
