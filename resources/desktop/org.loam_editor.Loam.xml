<?xml version="1.0" encoding="UTF-8"?>
<!-- Too many programs use .dat for it to be claimed. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-classicworld">
    <comment>ClassicWorld level</comment>
    <icon name="org.loam_editor.Loam"/>
    <glob pattern="*.cw"/>
  </mime-type>
  <mime-type type="application/x-minecraft-classic">
    <comment>Minecraft Classic level</comment>
    <icon name="org.loam_editor.Loam"/>
    <glob pattern="*.mine"/>
  </mime-type>
  <mime-type type="application/x-mcgalaxy-level">
    <comment>MCGalaxy level</comment>
    <icon name="org.loam_editor.Loam"/>
    <glob pattern="*.lvl"/>
  </mime-type>
  <mime-type type="application/x-fcraft-map">
    <comment>fCraft map</comment>
    <icon name="org.loam_editor.Loam"/>
    <glob pattern="*.fcm"/>
  </mime-type>
  <mime-type type="application/x-minecraft-indev">
    <comment>Minecraft Indev level</comment>
    <icon name="org.loam_editor.Loam"/>
    <glob pattern="*.mclevel"/>
  </mime-type>
  <mime-type type="application/x-mcedit-schematic">
    <comment>MCEdit schematic</comment>
    <icon name="org.loam_editor.Loam"/>
    <glob pattern="*.schematic"/>
  </mime-type>
  <mime-type type="application/x-sponge-schematic">
    <comment>Sponge schematic</comment>
    <icon name="org.loam_editor.Loam"/>
    <glob pattern="*.schem"/>
  </mime-type>
  <mime-type type="model/x-magicavoxel">
    <comment>MagicaVoxel model</comment>
    <icon name="org.loam_editor.Loam"/>
    <glob pattern="*.vox"/>
  </mime-type>
</mime-info>
