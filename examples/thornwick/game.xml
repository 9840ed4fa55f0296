<!-- All that a player has done is kept on their character, so the scripts serve one player or many. -->
<game title="The Bell of Thornwick" size="480 270" player="hero" seed="7" script="scripts/game.script">
  <view controls="direct"/>
  <menus id="thornwick" image="title" music="title_music" pause_screen="journal"/>

  <include file="art.xml"/>
  <include file="items.xml"/>
  <include file="people.xml"/>
  <include file="monsters.xml"/>
  <include file="things.xml"/>
  <include file="effects.xml"/>
  <include file="interfaces.xml"/>
  <include file="theme.xml"/>

  <!-- The maps place everything else: an object's class is the name of a prototype. -->
  <page name="town" title="Thornwick" map="maps/town.tmx" music="town_music" script="scripts/town.script"
        separate="music" description="A few roofs round a square, and a belfry with nothing in it.">
    <character name="hero" like="adventurer"/>
  </page>
  <page name="field" title="Harrow Field" map="maps/field.tmx" music="field_music" script="scripts/field.script"
        description="Meadow, river and wood. The barrow rises in the north-east."/>
  <page name="dungeon" title="The Old Barrow" map="maps/dungeon.tmx" music="dungeon_music"
        script="scripts/dungeon.script" separate="all" description="Cold stone, and torches that nobody lit."/>
</game>
