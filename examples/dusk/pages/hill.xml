<library>
  <page name="hill" title="The hill" perspective="410 0.85, 520 1.05" music="hill"
        description="An observatory, a pear tree, and a life packed into trunks.">
    <background image="hill"/>
    <walk file="../pictures/hill_walk.png"/>
    <spot name="top_of_lane" at="70 446"/>
    <script>on enter: loop birds</script>
    <trigger name="lane" title="lane to the square" area="0 328 90 142" at="25 435" approach="0 10">
      <script>on click: go(foot_of_lane, "left")</script>
    </trigger>

    <character name="tobias" title="Tobias" image="tobias" portrait="tobias_face" speech_color="#2f6b4a" at="610 450"
               facing="left" speed="70" approach="105 8" script="../scripts/tobias.script"/>
    <character name="magpie" title="magpie" image="magpie" at="395 232" facing="left" approach="-40 210"
               script="../scripts/magpie.script"/>

    <thing name="nest" title="nest" image="nest_letter" at="345 232" approach="0 208">
      <script>
        on look:
            if magpie.paid:
                say player "Twigs, moss and a full set of spoons."
            else:
                say player "Twigs, spoons, and an envelope with a gold seal. That is mail!"

        on use bright_spoon:
            send offered to magpie

        on use hook:
            say player "There might be eggs in it. I had better bargain with the owner."

        on emptied:
            self.image = "nest"
      </script>
    </thing>
    <item name="pear" title="pear" image="pear" icon="icon_pear" at="300 448" approach="-34 0"
          description="A windfall, ripened to perfection on one side.">
      <script>
        on pick_up:
            collect(self)
      </script>
    </item>

    <thing name="telescope" title="telescope" image="hill_telescope"
           description="It points at the sky, but the tripod has worn a groove that points somewhere else.">
      <script>
        on click:
            approach()
            say player "If I let it drop into the groove... it's looking at the door of the clock shop."
            say tobias "For calibration."
      </script>
    </thing>
    <thing name="trunks" title="trunks" image="hill_trunks"
           description="Books, Books, Lenses, Books, and one marked Sock."/>
    <thing name="fence" title="fence" image="hill_fence"
           description="It keeps absent-minded astronomers from walking off the hill."/>
    <trigger name="tree" title="pear tree" area="50 0 380 260"
             description="Forty years old. Somebody once began to carve an M in it, and lost his nerve."/>
    <trigger name="observatory" title="observatory" area="630 90 270 320"
             description="The big telescope has been waiting so long for a star that a wren has moved in."/>
    <trigger name="door" title="observatory door" area="715 275 70 135"
             description="A note says: Gone to Northlight. Please feed the magpie nothing."/>
    <trigger name="valley" title="valley" area="380 290 240 100"
             description="The cows have been on their way home for nine days."/>
    <trigger name="sun" title="sun" area="70 255 60 45"
             description="From up here it looks tired."/>
  </page>
</library>
