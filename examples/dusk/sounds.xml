<!-- Written by art/make_sounds.py. -->
<library>
  <sound name="town" file="sounds/town.mid" volume="1.8"/>
  <sound name="hill" file="sounds/hill.mid" volume="2"/>
  <sound name="tower" file="sounds/tower.mid" volume="1.8"/>
  <sound name="ending" file="sounds/ending.mid" volume="1.8"/>

  <sound name="river" file="sounds/river.ogg" volume="0.23"/>
  <sound name="birds" file="sounds/birds.ogg" volume="0.16"/>
  <sound name="ticking" file="sounds/ticking.ogg" volume="0.40"/>
  <sound name="crickets" file="sounds/crickets.ogg" volume="0.10"/>
  <sound name="fountain" file="sounds/fountain.ogg" volume="0.21"/>
  <sound name="snore" file="sounds/snore.ogg" volume="0.51"/>

  <sound name="ship_bell" file="sounds/ship_bell.ogg" volume="0.88"/>
  <sound name="great_bell" file="sounds/great_bell.ogg" volume="0.87"/>
  <sound name="door" file="sounds/door.ogg" volume="0.45"/>
  <sound name="pickup" file="sounds/pickup.ogg" volume="0.36"/>
  <sound name="splash" file="sounds/splash.ogg" volume="0.54"/>
  <sound name="magpie" file="sounds/magpie.ogg" volume="0.56"/>
  <sound name="clank" file="sounds/clank.ogg" volume="0.70"/>
  <sound name="purr" file="sounds/purr.ogg" volume="0.47"/>
  <sound name="paper" file="sounds/paper.ogg" volume="0.39"/>
  <sound name="unlock" file="sounds/unlock.ogg" volume="0.72"/>
</library>
