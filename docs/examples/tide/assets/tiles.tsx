<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="tiles.png" width="128" height="48"/>
 <tile id="0" type="rock"/>
 <tile id="1" type="rock"/>
 <tile id="2" type="rock"/>
 <tile id="3" type="rock"/>
 <tile id="4" type="plank"/>
 <tile id="20" type="plank"/>
</tileset>
