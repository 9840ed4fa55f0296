cp examples/harbour/hero.png weapons.png
