<library>
  <page name="teahouse" title="The tea house" perspective="400 1, 520 1.2"
        description="Steam, sunbeams and the smell of honey.">
    <background image="teahouse"/>
    <walk file="../pictures/teahouse_walk.png"/>
    <spot name="inside_teahouse" at="120 420"/>
    <trigger name="door" title="door to the square" area="35 215 100 178" at="90 398" approach="0 14">
      <script>on click: go_through(outside_teahouse, "down")</script>
    </trigger>

    <character name="pell" title="Mrs Pell" image="pell" portrait="pell_face" speech_color="#a83a5a" at="730 425"
               facing="left" approach="-190 30" script="../scripts/pell.script"/>

    <item name="cake" title="honey cake" image="cake" icon="icon_cake" at="625 362" approach="-85 93"
          description="Seven layers, each stickier than the last.">
      <script>
        on pick_up:
            approach()
            send asked to pell
      </script>
    </item>
    <item name="spoon" title="tarnished spoon" image="spoon" icon="icon_spoon" at="325 399" approach="65 81"
          description="There is silver under all that black. It wants a polish.">
      <script>
        on pick_up:
            collect(self)
            say pell "Keep it, dear. Even the magpie didn't want that one."
      </script>
    </item>
    <thing name="cat" title="Bishop" image="cat" at="335 322" approach="40 92"
           description="A cat who has found a sunbeam that never moves. He is against any change.">
      <script>
        on click:
            reach()
            play purr at self
            say player "At least somebody's happy."

        on use string:
            say player "He opens one eye. He has retired from string."
      </script>
    </thing>

    <thing name="counter" title="counter" image="teahouse_counter"
           description="All the news in Evenmere crosses it, in both directions."/>
    <thing name="table" title="table for two" image="teahouse_table"
           description="A card says: Reserved, Thursdays. The ink has faded to brown."/>
    <thing image="steam" at="850 262"/>
    <thing image="dust" at="380 440"/>
    <trigger name="samovar" title="samovar" area="815 262 70 120"
             description="It has been on the boil for nine days, and has begun to sing in parts."/>
    <trigger name="jars" title="jars of tea" area="530 100 400 190"
             description="The Breakfast and the Bedtime are full. The Afternoon is down to dust."/>
    <trigger name="window" title="window" area="190 110 220 190"
             description="It looks west. The one that looks on the square gets cleaned more often."/>
    <trigger name="picture" title="picture" area="440 160 65 80"
             description="Painted by the late Mr Pell, who was said to be a good listener."/>
    <trigger name="plates" title="plates" area="35 90 92 92"
             description="Best china, for a visit from the Queen. The Queen has been told."/>
    <trigger name="herbs" title="herbs" area="442 45 65 62"
             description="Camomile, for sleep. There has been a run on it."/>
  </page>
</library>
