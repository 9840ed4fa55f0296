<theme name="moss" like="light">
  <color name="accent" value="#408020"/>
  <style for="panel" radius="0" padding="4"/>
</theme>
