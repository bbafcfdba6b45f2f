<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest at the &amp;Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Loam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;imulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>the file cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut short, perhaps by an interrupted save or download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a level in a format that Loam reads (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the level.dat of a modern Minecraft world, which holds no blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged: its tag &quot;%1&quot; is missing or invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged: its size is %1, but it holds %2 blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s tags are nested deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file was saved by a newer Loam (format version %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name does not say which format to write; end it with one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format holds only levels of %1, and this one is %2; save it as .cw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size; write it like 256x64x256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size %1 is past the limits: 1 to %2 blocks a side, and %3 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 zombies are more than the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be on or off, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seed; give a word, or a whole number that fits in 64 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here; the nearest valid word is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep playtest blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ClassicWorld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tile %1 becomes %2 (blocks: %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zombies (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the terrain recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the simulation settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s other tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level.dat of 2009</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As shipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More levels give smaller, steeper features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuzz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the broadest features rise above and sink below the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the hills and bumps, in percent of the game&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock under one layer of grass, at two thirds of the level&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height A: the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height B: plateaus above it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selector: where plateaus stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock: where the soil ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change simulation settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove zombies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn zombies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place zombies</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtesting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the tool. With Shift, its opposite. With Alt, pick the tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to look, and fly with W A S D, Space and Shift. With Ctrl, as the middle button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit. With Shift, pan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom. With Ctrl, size the brush.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hotbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest from the spawn. With Shift, from the pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the changes and save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Loam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loam %1

A world editor for Minecraft rd-20090515 and the Classic games that followed. It is free software under the MIT licence, and is not affiliated with Mojang or Microsoft.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You changed %Ln block(s) in the playtest.</source>
        <translation>
            <numerusform>You changed %Ln block in the playtest.</numerusform>
            <numerusform>You changed %Ln blocks in the playtest.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previewing new terrain.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: paint · Shift: erase · Alt: pick the tile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown tile %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ZombieTool</name>
    <message>
        <source>Left: place a zombie</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::Application</name>
    <message>
        <source>A world editor for Minecraft rd-20090515 and Classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loam needs OpenGL 3.3, which the graphics driver does not offer. Update the driver, or install Mesa&apos;s. The command line, loam-cli, works without it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::EditMode</name>
    <message>
        <source>Mouse: look · W A S D: fly · Space: up · Shift: down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Middle: orbit · Right: fly</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::Files</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be opened.

%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be saved.

%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Keep the %Ln block(s) that you changed in the last playtest?</source>
        <translation>
            <numerusform>Keep the %Ln block that you changed in the last playtest?</numerusform>
            <numerusform>Keep the %Ln blocks that you changed in the last playtest?</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain that you see is a preview. Which should be saved?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Terrain Before It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format of “%1” cannot hold everything. This would be changed or left out:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as .cw…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::MainWindow</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphics driver cannot draw the level.

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::PlayMode</name>
    <message>
        <source>Paused · Click: go on · Esc: leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W A S D, Space: move · Left: place · Right: break · R: respawn · G: zombie · Esc: leave · Enter: keep and save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::Session</name>
    <message>
        <source>Undoing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving through the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resetting the simulation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::SimulationPanel</name>
    <message>
        <source>Tick rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks a second. The game makes 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many blocks get a random tick, in percent of the game&apos;s one in 400.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the player and the zombies walk, jump and fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks and frames in the last second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 TPS, %2 FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::SliderField</name>
    <message>
        <source>Back to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::StatusLine</name>
    <message>
        <source>Tick %1 · %2 TPS · %3 FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick %1 · paused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::TerrainPanel</name>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a new seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number or a word. The same seed always gives the same land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width, height and length in blocks. The game&apos;s own size is 256, 64, 256.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::TilesPanel</name>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free: takes the tile in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::Tool</name>
    <message>
        <source>Release: finish · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::Transport</name>
    <message>
        <source>Simulating</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::Viewport</name>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::ZombieList</name>
    <message>
        <source>Zombie</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::ZombiesPanel</name>
    <message>
        <source>How many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln zombie(s)</source>
        <translation>
            <numerusform>%Ln zombie</numerusform>
            <numerusform>%Ln zombies</numerusform>
        </translation>
    </message>
</context>
</TS>
