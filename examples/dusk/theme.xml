<!-- Cream paper and plum ink, and the title screen. -->
<library>
  <theme like="light">
    <color name="background" value="#f6e7c8"/>
    <color name="surface" value="#fbf0d9"/>
    <color name="raised" value="#f4e2bf"/>
    <color name="sunken" value="#e9d2a8"/>
    <color name="line" value="#6b3f4a55"/>
    <color name="text" value="#3a2340"/>
    <color name="muted" value="#7a5a66"/>
    <color name="accent" value="#b4492d"/>
    <color name="on_accent" value="#fff6e2"/>
    <color name="shade" value="#1d1030"/>

    <style for="all" font="P052, Palatino, Noto Serif, DejaVu Serif, Noto Serif CJK SC, serif" font_size="16"/>
    <style for="speech_box choices narration" font_size="19" border="2" border_color="#c99a5b" radius="10"/>
    <style for="speech_box" width="476" padding="6 12 6 6" gap="12" font_size="18"/>
    <style for="speech_speaker" font_size="17" padding="4 0 0 0"/>
    <style for="speech_portrait" width="96" height="96" padding="0"/>
    <style for="choices" font_size="17" width="500"/>
    <style for="choice" min_height="28" padding="1 10"/>
    <style for="choices_cue" font_size="16"/>
    <style for="narration" max_width="700"/>
    <style for="name_tag" font_size="17"/>
    <style for="inventory_layer" padding="4"/>
    <style for="inventory_bar" fill="surface 88%" padding="3" radius="10"/>
    <style for="inventory_slot" fill="#6b3f4a 30%"/>
    <style for="inventory_slot" when="hover" fill="#6b3f4a 45%"/>
    <style for="inventory_slot" when="selected" fill="accent 45%"/>
    <style for="cutscene.bar" fill="shade" height="34"/>
    <style for="skip_hint" fill="none" color="#f6e7c8" padding="3 12"/>
    <style for="ending_text" backdrop="shade 35%" color="#ffe9bd" font_size="64" bold="false" padding="0 0 240 0"/>

    <style for="dusk_title" color="#fff3d6" font_size="72" bold="true" outline="2" outline_color="#4a2450 70%"/>
    <style for="dusk_menu" fill="shade 85%" border="1" border_color="#c99a5b" radius="12" padding="6" gap="4"/>
    <style for="title_item" color="#fff3d6" radius="8" font_size="19" min_height="36" padding="3 16" ring="#ffd98a"/>
    <style for="title_item" when="focused" fill="accent 90%"/>
  </theme>

  <interface name="title">
    <column place="top left" padding="24 0 0 56">
      <label class="dusk_title" text="The Long Dusk"/>
    </column>
    <column place="bottom" padding="0 0 12 0">
      <row class="dusk_menu">
        <button class="title_item" action="continue" text="Continue"/>
        <button class="title_item" action="new" text="New game" name="new"/>
        <button class="title_item" action="load" text="Load"/>
        <button class="title_item" action="settings" text="Settings"/>
        <button class="title_item" action="quit" text="Quit"/>
        <setting for="language" name="language" width="130"/>
      </row>
    </column>
  </interface>
</library>
