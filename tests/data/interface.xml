<row class="panel" place="bottom right" x="8" y="8">
  <stack name="swatch" width="24" height="24" fill="accent"/>
</row>
