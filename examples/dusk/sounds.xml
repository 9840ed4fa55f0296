<library>
  <sound name="town" file="sounds/rough.wav"/>
  <sound name="hill" file="sounds/rough.wav"/>
  <sound name="tower" file="sounds/rough.wav"/>
  <sound name="ending" file="sounds/rough.wav"/>
  <sound name="river" file="sounds/rough.wav"/>
  <sound name="birds" file="sounds/rough.wav"/>
  <sound name="ticking" file="sounds/rough.wav"/>
  <sound name="crickets" file="sounds/rough.wav"/>
  <sound name="fountain" file="sounds/rough.wav"/>
  <sound name="ship_bell" file="sounds/rough.wav"/>
  <sound name="great_bell" file="sounds/rough.wav"/>
  <sound name="door" file="sounds/rough.wav"/>
  <sound name="pickup" file="sounds/rough.wav"/>
  <sound name="splash" file="sounds/rough.wav"/>
  <sound name="magpie" file="sounds/rough.wav"/>
  <sound name="clank" file="sounds/rough.wav"/>
  <sound name="purr" file="sounds/rough.wav"/>
  <sound name="paper" file="sounds/rough.wav"/>
  <sound name="unlock" file="sounds/rough.wav"/>
  <sound name="snore" file="sounds/rough.wav"/>
</library>
