<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.loam_editor.Loam</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Loam</name>
  <summary>Edit, simulate and playtest Minecraft Classic levels</summary>
  <description>
    <p>
      Loam is a world editor for Minecraft rd-20090515 and the Classic games that followed. Paint and sculpt
      terrain, tune its generation by eye, watch the world run, and playtest it in the viewport. It opens the
      level files of the era, and exports a level as one playable web page.
    </p>
    <p>Loam is not affiliated with Mojang or Microsoft.</p>
  </description>
  <launchable type="desktop-id">org.loam_editor.Loam.desktop</launchable>
  <provides>
    <binary>loam</binary>
    <binary>loam-cli</binary>
    <mediatype>application/x-classicworld</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
