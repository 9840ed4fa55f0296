mkdir maps && cp yard.png maps
