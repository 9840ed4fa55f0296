<library>
  <page name="workshop" title="The clock shop" perspective="400 1, 520 1.2" music="tower"
        description="A hundred clocks, and not one tick.">
    <background image="workshop"/>
    <walk file="../pictures/workshop_walk.png"/>
    <spot name="inside_shop" at="850 432"/>
    <trigger name="door" title="door to the square" area="830 215 100 178" at="875 411" approach="0 14">
      <script>on click: go_through(outside_shop, "down")</script>
    </trigger>

    <character name="maud" title="Maud" image="maud" portrait="maud_face" speech_color="#8a4a22" at="510 440"
               facing="left" speed="65" approach="105 4" script="../scripts/maud.script"/>

    <item name="oil" title="oil can" image="oil" icon="icon_oil" at="200 322" approach="40 106"
          description="Finest clock oil. Frees, cleans and polishes.">
      <script>
        on pick_up:
            collect(self)
            say maud "One drop at a time. It isn't gravy."
      </script>
    </item>
    <item name="magnet" title="magnet" image="magnet" icon="icon_magnet" at="420 324" approach="-40 104"
          description="For finding dropped screws. It has a grip like a bailiff.">
      <script>
        on pick_up:
            collect(self)
            say maud "Keep that away from the watches. And from the fountain."
            say player "Why the fountain?"
            say maud "No reason."
      </script>
    </item>
    <item name="key" title="tower key" image="key" icon="icon_key" at="780 305" approach="-36 120"
          description="As long as your hand, and worn bright by forty years of Maud's.">
      <script>
        on pick_up:
            approach()
            send asked to maud

        on use rod:
            say player "Tempting. But the Post Office takes things to people, not from them."
      </script>
    </item>

    <thing name="stool" title="stool" image="workshop_stool"
           description="Kept for one visitor. She has put a clock on it, so that it will not look empty."/>
    <thing image="dust" at="420 430"/>
    <trigger name="window" title="round window" area="205 85 190 190"
             description="The same sunset, for nine days. She doesn't seem to have tired of it."/>
    <trigger name="bench" title="workbench" area="140 315 340 100"
             description="In the top drawer is a gentleman's watch, cleaned nine times and not yet returned."/>
    <trigger name="teacups" title="two teacups" area="290 300 60 24"
             description="One has been used. The other has been dusted."/>
    <trigger name="tall_clock" title="tall clock" area="545 160 70 240"
             description="It has the look of a butler who knows, and will not be telling."/>
    <trigger name="clocks" title="clocks" area="630 50 190 190"
             description="One minute to sunset, in walnut, brass and enamel."/>
    <trigger name="more_clocks" title="more clocks" area="20 60 170 220"
             description="Somewhere in there a cuckoo has drawn breath, and is still holding it."/>
    <trigger name="tools" title="tools" area="408 222 100 55"
             description="In order of size. The smallest is for adjusting the second smallest."/>
    <trigger name="hourglass" title="hourglass" area="710 222 26 42"
             description="Even this has stopped. There is one grain left, and it is hanging on."/>
    <trigger name="drawers" title="drawers" area="640 322 115 82"
             description="Springs, Screws, Smaller Screws, and Things He Has Left Here."/>
    <trigger name="spare_gears" title="spare gears" area="175 348 150 68"
             description="Fifty-nine teeth, sixty-one teeth. She has been thorough."/>
  </page>
</library>
