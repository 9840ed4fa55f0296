<game title="The Long Dusk" language="en" size="960 540" player="ida" script="scripts/game.script" music="town" crossfade="2"
      transition="fade" transition_time="0.6">
  <view scaling="smooth" dialogue="top"/>
  <menus id="the_long_dusk" music="town" title_screen="title"/>

  <include file="theme.xml"/>
  <include file="scenery.xml"/>
  <include file="cast.xml"/>
  <include file="sounds.xml"/>
  <include file="items.xml"/>

  <include file="pages/landing.xml"/>
  <include file="pages/square.xml"/>
  <include file="pages/teahouse.xml"/>
  <include file="pages/workshop.xml"/>
  <include file="pages/hill.xml"/>
  <include file="pages/tower.xml"/>
  <include file="pages/landing_night.xml"/>
</game>
