<library>
  <theme>
    <color name="surface" value="#1c1c30"/>
    <color name="raised" value="#3a2c48"/>
    <color name="sunken" value="#0e0c18"/>
    <color name="line" value="#6b5670"/>
    <color name="text" value="#f6ecd6"/>
    <color name="muted" value="#b8a8b4"/>
    <color name="accent" value="#f5c151"/>
    <color name="on_accent" value="#241a30"/>

    <style for="plate menu_sheet speech_box choices narration" skin="frame" slices="6"/>
    <style for="plate" padding="12 16 12 12"/>
    <style for="button" skin="button 0" slices="6"/>
    <style for="button" when="hover" skin="button 1"/>
    <style for="button" when="focused" skin="button 1"/>
    <style for="button" when="pressed" skin="button 2"/>
    <style for="inventory_slot" skin="slot" slices="6"/>
    <style for="menu_heading" color="accent"/>
    <style for="game_title" color="accent" outline="3" outline_color="sunken"/>
    <style for="foe_name" outline="2" outline_color="sunken" font_size="15"/>
    <style for="tasks" fill="surface 78%" padding="6 10" font_size="14"/>
    <style for="inventory_bar" fill="surface 78%" radius="0" border="0" shadow="0"/>
    <!-- Narration and notices keep clear of the display. -->
    <style for="speech_layer" padding="112 16 16 16"/>
    <style for="notices_layer" padding="132 12 12 12"/>

    <style for="health experience foe" fill="sunken" radius="0" border="2" border_color="sunken"/>
    <style for="health" height="20" font_size="13" bold="true"/>
    <style for="experience" height="8" min_height="8" fill="#33364e"/>
    <style for="foe" height="12" min_height="12"/>
    <style for="health.bar foe.bar" fill="#d8434e" radius="0"/>
    <style for="health.text" color="text"/>
    <style for="health.text" when="selected" color="text"/>
    <style for="experience.bar" fill="#6cc6e8" radius="0"/>
  </theme>
</library>
