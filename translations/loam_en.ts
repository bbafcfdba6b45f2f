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
    <message>
        <source>&amp;Import as a Paste…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Selection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Top View…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Isometric View…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Height Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export S&amp;creenshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level &amp;Properties…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply Paste or Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command Pa&amp;lette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hollow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore S&amp;trata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Crop Level to Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Extend Level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frame Selection or Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the &amp;Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the F&amp;ront</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the &amp;Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;lice at the Pointer, or Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice Lo&amp;wer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice &amp;Higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ambient Occlusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Loam&apos;s Own Textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Roll a New Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;Height Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ettle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest at the P&amp;ointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;Backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light and shadow</source>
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
        <source>Forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grass that will die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bushes that will die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dirt that will turn green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in about the last 100 ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reachable from the spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a trap, with no way back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the route to the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jumped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies&apos; boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chunk borders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every 32 blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Web Page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Hints Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mar&amp;kers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a block first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Joined Blocks at the Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pick the Tile at the Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smaller Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;ide the Docks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move the Spawn to the Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with the &amp;Saved File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with Another &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop &amp;Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest&amp;ore the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load &amp;Textures for This Level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;List Portals, Messages and Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the &amp;Block in Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Block Definitions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport Block Definitions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sk&amp;y and Ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Te&amp;xtures for All Levels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portals, Messages and Zones</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AtlasPicker</name>
    <message>
        <source>Textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may lie past the atlas that is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Reading the copied blocks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Comparer</name>
    <message>
        <source>Comparing</source>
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
        <source>Height A: the ground</source>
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
    <message>
        <source>Change properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one word too many; the step is: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>something is missing; the step is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place; write it like 10,20,30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the selection lies outside the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing has been copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels, and a side may be at most %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the world cannot settle while the tick density is 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the level, which is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a player with their feet at %1 would be inside a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loam reads the format %1, but does not write it; save as .cw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file inflates to more than %1 bytes, far more than the level that it describes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no part of the file can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a Litematica schematic; export it as .schem first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a structure or data file of modern Minecraft, not a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an image, not a level; it can be imported as a height map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a zip archive; unpack it, and open the level inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a .vox file holds at most %1 blocks that are not air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this archive holds no readable terrain.png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is %1 pixels wide; a terrain.png has 16 cells in a row, and is at most %2 wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one dab of the paint brush.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the joined blocks of one tile, up to 32 away; with &quot;down&quot;, nothing higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatters tiles on the ground in the selection, where they would survive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one dab of the sculpting brush. Y is the height to flatten to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a line between two cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a box between two corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the four sides of a box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the ball that fills a box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the upright cylinder that fills a box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats later brushes and shapes across the middle of the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects the box between two corners, or the joined blocks of one tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces one tile, or a list of them, in the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the selection with air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves a shell of what is solid in the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore strata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lays grass over dirt over rock in the selection&apos;s ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the selected blocks, and leaves air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the selection toward +x, -x, +y, -y, +z or -z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the selection to the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the selection, then deletes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the clipboard clockwise, as seen from above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrors the clipboard along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pastes the clipboard with its lowest corner there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts the level down to the selection&apos;s box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds air on the level&apos;s side +x, -x, +y, -y, +z or -z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the player&apos;s feet there. Yaw 0 faces -z, and 90 faces +x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places one zombie, or scatters some over the selection or the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the world for so many ticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes back the last step that changed the level or the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the last undone step again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of a name longer than %1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minecraft Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the block definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other programs&apos; metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 blocks are missing and became air, from the height %3 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what followed the damage is lost, and blocks near it may be wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server&apos;s metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fCraft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes %2 (blocks: %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name and author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zones (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ranks that may visit and build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCGalaxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minecraft Indev</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCEdit schematic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sponge schematic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MagicaVoxel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zombie jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zombie turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maps&apos; heights are divided by this. Less gives taller hills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises or lowers all the land, in blocks from a third of the level&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds mountain ranges up to this many blocks high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canyons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts winding gorges this many blocks deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinks the land toward the level&apos;s edges. This is the percent of the way to the middle that sinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts slopes into steps this many blocks high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets steep ground slide downhill, for this many rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many tunnels wind through the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The percent of the grass that has a bush on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts from a plain of rock under one layer of grass, at two thirds of the level&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps this map the same whatever the level&apos;s seed. With 0 it follows that seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile of the surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile under the surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile of the depths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least soil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone lies at least this many blocks below the surface. With 0 it can lie bare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height B: plateaus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plateaus can stand where the selector reaches this. Less gives more of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Islands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lava</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still lava</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold ore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iron ore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coal ore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lime wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teal wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aqua wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indigo wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magenta wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown mushroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red mushroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TNT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mossy cobblestone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cobblestone slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light pink wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest green wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep blue wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turquoise wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceramic tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dressed stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze zombies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thaw zombies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a zombie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the web player has not been built; ./dev build adds it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level of %1 is too large for a browser; a page holds at most %2 blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile; write it like rock, 300, 35:14, oak_stairs[facing=east] or rgb:ff8800</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no tile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level holds at most %1 kinds of block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no id up to %1 is free for the custom block &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format cannot hold so many blocks of so many kinds; save it as .cw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a structure of Minecraft&apos;s Bedrock Edition, which Loam does not read; convert it to .schem first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you are not in this file&apos;s group, and saving would take away that group&apos;s access; save a copy instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server&apos;s pending physics (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the finer details of later Minecraft&apos;s block states (blocks: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what chests, signs and other blocks contain (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entities (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the height of the ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the height of the clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WorldEdit&apos;s paste origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the biomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data values, which Classic&apos;s blocks do not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perhaps some data of entities from an older Minecraft than the rest, such as a sign&apos;s text (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s materials, unused colours and separate models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the palette is full, so some tiles take a similar colour (blocks: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program has resized this level, so what Loam kept about its cells no longer fits and was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roughen the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the blocks stayed, because the mask or the slice bars their way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the paste brought %1 of its block definitions along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the pasted custom blocks got a new id, because this level uses the old one: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the pasted ids will look as this level defines them: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the blocks exist only in Indev, and were given a similar tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask, the slice or the level&apos;s edge keeps out %1 of the pasted blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level holds at most %1 entities, block entities, portals, messages and zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a colour of six hexadecimal digits, such as 99ccff, not &quot;%2&quot;; in a step, leave out the #</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark has no partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a server&apos;s level, which has only letters, digits and . _ + -</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text must have from 1 to %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a list of block definitions in MCGalaxy&apos;s JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the server&apos;s %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the database reports: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program has locked the server&apos;s database; unload the level or stop the server, and try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a portal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a portal, message or zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a portal, message or zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the sky, the ocean or the weather, as in sky=336699 water_level=20 ocean=lava.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defines or changes a custom block, as in name=Post texture=4 from=6,0,6 to=10,16,10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes a custom block&apos;s definition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defines a copy of a block, or its parts, under free ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places a portal that puts the player&apos;s feet at the second place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places a message block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds or removes a zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indev&apos;s springs and gears (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indev&apos;s light, and how far its saplings have grown and its liquids have flowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where the portals lead (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what the message blocks say (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the blocks of the ocean and the ground around the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weather, the fog&apos;s reach and the motion of the sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the address of the texture pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plain sky and the void of 2009</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server&apos;s block properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the absence of block definitions that the server gives to all its levels (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the portals and messages, which this server keeps in MySQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>characters that the server&apos;s chat does not have (messages: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server&apos;s portals and messages whose blocks are not in this level (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the portals and messages in the database have no block, so the server would delete them, as saving will</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this server keeps its portals and messages in MySQL, which Loam does not read, so they will not follow blocks that you move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the places of the server&apos;s bots and of its record of who built what, which do not follow a resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a save of this level was cut off, and another program has changed it since; what that save had left to write is beside the server&apos;s files, in names that end in .unsaved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a save of this level had been cut off, and is now complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not in UTF-8; save it so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the portals led to the part that is gone, and now lead to the level&apos;s edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server&apos;s other settings for the level, such as its MOTD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole pattern, such as noise(rock,dirt) or gradient(rock,dirt,from=0,to=9)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of pattern takes only tiles, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mask holds at most %1 conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits the cells that later steps may change, as in: slope 45 90 and not underwater.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the selection with a tile, or a pattern such as noise(3*rock,dirt).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pattern holds at most %1 tiles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Drag</name>
    <message>
        <source>Release: finish · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>“%1” could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Height Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard does not hold a recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web page could not be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Web Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This image uses less than a sixteenth of the range from black to white, so its land would be almost flat. Stretch it, so that its darkest pixel is the floor and its brightest the top?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep It Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the Backup Replaced %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Block Definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) defined.</source>
        <translation>
            <numerusform>%n block defined.</numerusform>
            <numerusform>%n blocks defined.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Block Definitions</source>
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
    <message>
        <source>“%1” could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format of “%1” cannot hold everything. This would be changed or left out:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as .cw…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recolour joined blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pour into a hollow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fill stops this many blocks from where you click.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: fill · Shift: erase the joined blocks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FloatingPaste</name>
    <message>
        <source>Turning the paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put Down the Rest</source>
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
    <message>
        <source>Arrows, + and -</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit and zoom. With Shift, the arrows pan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for a menu. Hold to look, and fly with %1, Space and Shift. With Ctrl, as the middle button.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint, and with Shift to erase. %1 undoes anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a slider in the Terrain dock, and the land follows. What you have built is spared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs the world, and %2 puts you in it. %3 finds everything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel zooms. The middle button orbits, as do the arrow keys. Hold the right button to fly with %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the catalogue&apos;s own language, in that language.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice: hides everything above a height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all heights</source>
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
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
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
        <source>This level has no recipe. Applying replaces %1 of its blocks, buildings included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold C to Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the terrain as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a rough preview, and the full one is on its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This terrain is only a preview until you apply it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing defines the custom blocks %1. A server keeps that in its “blockdefs” folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Mode</source>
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
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints this far above the ground: a lifted disc makes a roof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: erase · Shift: add · Alt: pick the tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the radius thins out toward the edge.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Rotate (R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip along x (X)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip upside down (Y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip along z (Z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: position · Arrows, Page Up, Page Down: nudge · R: rotate · Enter: put down · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PendingPlaytest</name>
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
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the blocks that you changed in the playtest?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PickTool</name>
    <message>
        <source>Takes a block&apos;s tile in hand, and goes back to your tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: pick the tile · Shift: add it to the mix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PortalTool</name>
    <message>
        <source>What to place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a solid block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: from a new portal to its exit · Shift: put the chosen one&apos;s exit here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: place a message, or choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: a zone between two blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Portals</name>
    <message>
        <source>To %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Mouse sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field of view in a playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert up and down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to look, instead of capturing the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flying speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert the zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Loam next starts. Translations are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreviewQuestion</name>
    <message>
        <source>Apply the Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain that you see is a preview, and applying it replaces blocks that no recipe made. Drop it and go on with the level as it was, or apply it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain that you see is a preview. Apply it before saving, or drop it and save the terrain as it was?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PropertiesDialog</name>
    <message>
        <source>Counting the tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn (head)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level Properties</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Opening the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loam can try to recover the part that is readable. The file itself is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RestoreTool</name>
    <message>
        <source>Left: restore the blocks of the compared file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScatterTool</name>
    <message>
        <source>Where it survives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: scatter · Shift: remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SculptTool</name>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roughen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: raise · Shift: lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: lower · Shift: raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: smooth · Shift: roughen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: flatten to the height where you press · Shift: smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: roughen · Shift: smooth</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Wheel: height · Release: finish · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joined blocks of a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: select the joined blocks · Esc: select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: select a box · Drag a handle: move that face · Shift: extend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Wheel: height · Release: finish · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel changes it while you drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: draw the shape · Shift: carve it out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SpawnTool</name>
    <message>
        <source>Where a playtest starts, and which way the player faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: move the spawn · Drag its arrow, or with Shift: turn it</source>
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
    <name>TileCountList</name>
    <message>
        <source>Tile counts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TileMenu</name>
    <message>
        <source>Take in Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the Mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in the Hotbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the Selection with It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace It in the Selection with the Tile in Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Tools Change Only This Tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Its Word for Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit It, or Make New Blocks from It</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ZombieTool</name>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 0 a click places one. A wider brush scatters them as you drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: place zombies · Drag a zombie: select and move it · Shift: remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::ActionSet</name>
    <message>
        <source>%1 (%2)</source>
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
    <message>
        <source>Loam needs a display. The command line, loam-cli, works without one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::Autosave</name>
    <message>
        <source>Your work cannot be kept for recovery after a crash. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::BlockPanel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a new block like this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes its lower and its upper half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes its four upright halves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes its eight steps, each half as high and half as deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redefine It for This Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture of all faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top&apos;s texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom&apos;s texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture toward -z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture toward +x, and of a sprite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture toward +z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture toward -x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the clear parts of its textures are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut out, like glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut out, like leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies its textures. ClassiCube takes the fog&apos;s colour for it, if the name has a #.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With more than 0 it is never in shadow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casts a shadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two crossed pictures, like a flower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x, y and z, in sixteenths of a block. What reaches out of the block is drawn, but stops nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does to a player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swim through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slippery ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lava</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a player on it or in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How thick the fog is for a player whose head is in it. Water has 12, and lava 229.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the same as the tint, if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What clients and formats without custom blocks show in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n new block(s) in the Tiles dock.</source>
        <translation>
            <numerusform>%n new block is in the Tiles dock.</numerusform>
            <numerusform>%n new blocks are in the Tiles dock.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has those already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a custom block. Duplicate it to make one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::BlockPreview</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn the block. Drag a handle to move that side of its box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::BrushTool</name>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys [ and ] change it too, as do Ctrl and the wheel.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::CensusChart</name>
    <message>
        <source>Counts over ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the world to chart its grass, dirt, bushes and zombies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tick %1</source>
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
        <source>Bushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::ColourField</name>
    <message>
        <source>Back to the default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::CommandPalette</name>
    <message>
        <source>Action or step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search actions, or type a step such as: fill rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter runs · Tab completes · Esc closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No action or step goes by that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>earlier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::ComparePanel</name>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click selects a place and goes there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing with “%1”…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file or a backup under File &gt; Compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blocks are the same as in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has changed since “%1”:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other level&apos;s size is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::ConditionRow</name>
    <message>
        <source>And, or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is, is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a slope of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on top of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in sunlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::Docks</name>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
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
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::EditMode</name>
    <message>
        <source>%1 · Middle: orbit · Right: fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse: look · %1: fly · Space: up · Shift: down</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::EnvironmentPanel</name>
    <message>
        <source>Classic&apos;s sky and ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without them, the level has the plain sky and the void of 2009.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block that lies around the level, as far as the horizon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first height above the ocean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block of the ground under that, and of the level&apos;s sides and floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of that ground, from the ocean&apos;s level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the clouds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It falls around the camera, and moves while the world runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far players can see, in blocks. 0 leaves it to each of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show that fog while editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file that Loam draws this level with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where players&apos; clients fetch the pack. Loam never opens it: download the pack yourself, and load it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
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
        <source>Save Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the level</source>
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
    <message>
        <source>Saving… %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recovery file “%1” could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading recovered work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loam did not close properly, and “%1” had changes that were not saved. They are from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was opened or saved here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved “%1”, but the version before it could not be backed up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, replaced %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the server is running, unload this level there first, with “/unload %1”. For its main level, stop the server. Otherwise it will write its own copy over yours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::HistoryList</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln older step(s) dropped</source>
        <translation>
            <numerusform>%Ln older step dropped</numerusform>
            <numerusform>%Ln older steps dropped</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 steps)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::HotbarRow</name>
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
    <name>loam::MainWindow</name>
    <message>
        <source>The graphics driver cannot draw the level.

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::MapPanel</name>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::MaskButton</name>
    <message>
        <source>Across x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools may change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn All Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit what tools change, or mirror it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::MaskEditor</name>
    <message>
        <source>Steep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seabed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the shade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mask as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A section through the middle of the selection, or of the level. Tools may change what is bright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“And” joins first, so each “or” begins another case.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::PatternEditor</name>
    <message>
        <source>Weathered stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turf over soil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banded cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Ctrl and click tiles to add them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How several tiles are laid out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along a drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By depth under the surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise the gradient spans what you paint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend: add the blocks whose colours lie between these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse the Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a brush goes to reach the last tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal</source>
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
        <source>%1, Space: move · Drag, or I J K L: look · Left: place · Right: break · Esc: leave · Enter: keep and save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, Space: move · Left: place · Right: break · R: respawn · G: zombie · Esc: leave · Enter: keep and save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::PortalsPanel</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portals, messages and zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click chooses one and goes there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of another of the server&apos;s levels, or nothing for this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the player&apos;s feet arrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server shows it in the chat. There &amp; starts a colour, @p is the player&apos;s name, and a / in front makes it a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a portal of that other level puts the player&apos;s feet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the server&apos;s commands call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both corners are inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced builders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Administrators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest of the server&apos;s usual ranks that may build in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the faint box that players see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %L1 are listed. Click on the others in the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These work on an MCGalaxy server. A .cw keeps them, and so does a .lvl in a server&apos;s “levels” folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May build</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace your preset “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove This Preset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::SeedGallery</name>
    <message>
        <source>Show other seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take seed %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::SelectionPanel</name>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest corner: x, y and z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest corner, which is included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the tile that is chosen in the list with the tile in hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat them, or extend the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies, or blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is selected</source>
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
    <message>
        <source>This step needs %1 of history, and the budget is %2. If you go on, neither it nor any step before it can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go On</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::ShortcutEditor</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys 1 to 9 belong to the hotbar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was in use, and has been taken from “%2”.</source>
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
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As fast as possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks and frames a second, as they really are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps this many at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back and forth through the ticks since the last edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides which blocks get the random ticks, and how new zombies wander.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each tick. The game has %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 TPS, %L2 FPS</source>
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
    <message>
        <source>%1 selected</source>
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
    <message>
        <source>Presets and recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kind of landscape to start from. It keeps the seed and the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heights that the height map&apos;s black and white stand for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare blocks edited by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the selection&apos;s columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old ground gives way to the new over this many blocks inside the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recipe made this level. A change here previews new terrain in its place.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::TerrainPictures</name>
    <message>
        <source>Pictures of the terrain&apos;s maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% sunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::Textures</name>
    <message>
        <source>The textures in “%1” could not be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>terrain.png, or a texture pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level&apos;s texture pack, “%1”, was not found. Put it beside the level, or choose it under Level &gt; Load Textures for This Level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::TileGrid</name>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (id %2). Ctrl and a click mixes tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format %1 cannot hold it: it would be saved as %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::TilesPanel</name>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2009</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later Minecraft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show pictures only</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::Transport</name>
    <message>
        <source>Simulating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running until the world has settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No grass or bush can change any more.</source>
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
    <name>loam::Workbench</name>
    <message>
        <source>Copying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No blocks have been copied.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>loam::ZombieList</name>
    <message>
        <source>Zombie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, frozen</source>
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
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They go inside the selection, if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln fell off the world</source>
        <translation>
            <numerusform>%Ln fell off the world</numerusform>
            <numerusform>%Ln fell off the world</numerusform>
        </translation>
    </message>
</context>
</TS>
