<!-- The built-in themes. The first is the default, and every other starts from it. -->
<themes>
  <theme name="dark">
    <color name="background" value="#16181d"/>
    <color name="surface" value="#20232b"/>
    <color name="raised" value="#2f333e"/>
    <color name="sunken" value="#111317"/>
    <color name="line" value="#ffffff1f"/>
    <color name="text" value="#eceef3"/>
    <color name="muted" value="#9ba2b1"/>
    <color name="accent" value="#6ea8fe"/>
    <color name="on_accent" value="#0a1630"/>
    <color name="danger" value="#f2706b"/>
    <color name="warning" value="#f5c151"/>
    <color name="success" value="#5cc98c"/>
    <color name="shade" value="#000000"/>

    <style for="all" color="text" outline_color="shade" font_size="14" font="Inter, Noto Sans, Segoe UI, Helvetica Neue"/>
    <style for="desk" fill="background"/>
    <style for="row column grid" gap="8"/>
    <style for="panel" fill="surface" border="1" border_color="line" radius="10" padding="16"/>
    <style for="heading" font_size="20" bold="true"/>
    <style for="muted" color="muted"/>
    <style for="label" when="disabled" opacity="0.45"/>

    <!-- Buttons -->
    <style for="button" fill="raised" border="1" border_color="line" radius="7" padding="5 14" min_height="32" gap="8" ring="accent"/>
    <style for="button" when="hover" wash="text 8%"/>
    <style for="button" when="pressed" wash="shade 22%"/>
    <style for="button" when="disabled" opacity="0.45"/>
    <style for="primary" fill="accent" color="on_accent" border="0" ring="text"/>
    <style for="danger" fill="danger" color="on_accent" border="0" ring="text"/>
    <style for="flat" fill="none" border="0"/>

    <!-- Check boxes, sliders and bars -->

    <!-- Lists, trees and scrolling -->

    <!-- Windows, tabs, menus and tooltips -->

    <!-- Text fields and rich text -->

    <!-- A game: speech, choices and the inventory -->

    <!-- A game: menus -->

    <!-- A game: selection and the minimap -->

    <!-- The debug overlay -->
  </theme>

  <theme name="light">
    <color name="background" value="#f3f4f7"/>
    <color name="surface" value="#ffffff"/>
    <color name="raised" value="#f7f8fa"/>
    <color name="sunken" value="#ebedf1"/>
    <color name="line" value="#10182829"/>
    <color name="text" value="#1a1e27"/>
    <color name="muted" value="#5f6776"/>
    <color name="accent" value="#2563eb"/>
    <color name="on_accent" value="#ffffff"/>
    <color name="danger" value="#d1342e"/>
    <color name="warning" value="#b27400"/>
    <color name="success" value="#17834a"/>
    <color name="shade" value="#1018289f"/>
  </theme>
</themes>
