<!-- What Ida makes, or is given. What she finds lying about is on its page. -->
<library>
  <item name="line" title="magnet on a string" icon="icon_line"
        description="The business end of a fishing rod. It lacks the other end."/>
  <item name="rod" title="magnetic fishing rod" icon="icon_rod"
        description="A boat hook, a length of twine and a magnet. Patent pending."/>
  <item name="gear" title="steel gear" icon="icon_gear"
        description="Sixty teeth, and a maker's mark: a small, neat M."/>
  <item name="bright_spoon" title="gleaming spoon" icon="icon_spoon_bright"
        description="It holds a whole small sunset."/>
  <item name="letter" title="Tobias's letter" icon="icon_letter"
        description="To Maud, The Clock Shop. Sealed in gold, and somewhat pecked."/>
</library>
