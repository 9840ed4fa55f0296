<game title="My game">
  <page name="start"/>
</game>
