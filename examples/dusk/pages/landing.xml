<library>
  <page name="landing" title="The landing" perspective="420 0.9, 490 1"
        description="A jetty, a ferry, and a sun that has been about to set for nine days.">
    <background image="landing"/>
    <walk file="../pictures/landing_walk.png"/>
    <spot name="foot_of_steps" at="870 446"/>
    <script>
      on enter:
          loop river
          if not game.begun:
              game.begun = true
              opening()

      function opening():
          cutscene:
              wait 1
              say "In Evenmere, the sun goes down when the town clock says so."
              pan to top_of_steps over 0
              pan to foot_of_lane over 11 without waiting
              wait 2.5
              say "Nine days ago, at one minute to sunset, the clock stopped."
              say "The washing has never been so dry. The owls are beside themselves."
              pan back over 0
              walk player to 740, 456
              say player "One parcel for Northlight, by the night ferry, and then bed."
              say player "How hard can it be?"
          say "Click to walk, talk and take. Right-click to look. Hold H to see what is about."
    </script>

    <character name="ida" title="Ida" image="ida" portrait="ida_face" speech_color="#2f5f9e" at="850 450" facing="left"
               speed="130" radius="8" description="Junior courier, second class. Nothing has been late yet.">
      <item name="parcel" title="parcel" icon="icon_parcel"
            description="For the lighthouse keeper's boy at Northlight. It says: Do not open until tomorrow."/>
    </character>
    <character name="orrin" title="Orrin" image="orrin" portrait="orrin_face" speech_color="#96690a" at="455 452"
               facing="right" approach="88 8" script="../scripts/orrin.script"/>

    <item name="hook" title="boat hook" image="hook" icon="icon_hook" at="575 434" approach="40 12"
          description="Eight feet of ash, for things that are just out of reach.">
      <script>
        on pick_up:
            if orrin.fed:
                collect(self)
            else:
                approach()
                send asked to orrin
      </script>
    </item>

    <trigger name="bell" title="ferry bell" area="635 270 55 62" at="665 440" approach="48 6"
             description="A notice says: Ring for ferryman. Someone has added: Hard.">
      <script>
        on click:
            reach()
            play ship_bell
            wait 0.6
            send rung to orrin
      </script>
    </trigger>
    <trigger name="steps" title="steps to the square" area="850 310 100 125" at="895 430" approach="0 10">
      <script>on click: go(top_of_steps, "right")</script>
    </trigger>

    <thing name="ferry" title="night ferry" image="ferry" at="400 400"
           description="The Patience. She has had steam up for nine days, and is living up to her name."/>
    <thing image="smoke" at="432 238"/>
    <thing image="glints" at="165 290"/>
    <thing name="post" title="mooring post" image="landing_post"
           description="A spider has built across the knot, and is thinking of an extension."/>
    <trigger name="sun" title="sun" area="130 235 70 55"
             description="It rests on the horizon like a guest with one arm in his coat."/>
    <trigger name="river" title="river" area="0 295 230 120"
             description="Gold from bank to bank. Northlight is six hours down it.">
      <script>
        on use rod:
            say player "I'd catch the anchor, at best."
      </script>
    </trigger>
    <trigger name="town" title="Evenmere" area="540 170 400 135"
             description="Four hundred souls, all of whom would like to go to bed."/>
    <trigger name="clock_tower" title="clock tower" area="715 40 70 160"
             description="One minute to sunset. It is right, in its way."/>
    <trigger name="reeds" title="reeds" area="0 400 200 100"
             description="In there, a frog has been clearing its throat since last week."/>
    <trigger name="barrels" title="barrels" area="588 380 72 58"
             description="Lamp oil. Nobody has bought any lately."/>
    <trigger name="lifebelt" title="lifebelt" area="670 340 42 44"
             description="It says: In emergency, wake Orrin."/>
    <trigger name="sailing_boat" title="sailing boat" area="42 280 34 36"
             description="He promised to be home by dark, and is making the most of it."/>
    <trigger name="rope" title="coil of rope" area="388 424 44 20"
             description="As thick as your wrist. It would tie up a ferry, and nothing smaller."/>
    <trigger name="birds" title="rooks" area="258 128 120 58"
             description="They set off to roost nine days ago, and have been circling ever since."/>
  </page>
</library>
