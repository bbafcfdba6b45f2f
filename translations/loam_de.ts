<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import as a Paste…</source>
        <translation>Zum Einfügen &amp;importieren…</translation>
    </message>
    <message>
        <source>Export &amp;Selection…</source>
        <translation>&amp;Auswahl exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Top View…</source>
        <translation>&amp;Draufsicht exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Isometric View…</source>
        <translation>&amp;Isometrische Ansicht exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Height Map…</source>
        <translation>&amp;Höhenkarte exportieren…</translation>
    </message>
    <message>
        <source>Export S&amp;creenshot…</source>
        <translation>&amp;Bildschirmfoto exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Web Page…</source>
        <translation>&amp;Webseite exportieren…</translation>
    </message>
    <message>
        <source>Level &amp;Properties…</source>
        <translation>&amp;Level-Eigenschaften…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Apply Paste or Preview</source>
        <translation>Einfügen oder Vorschau über&amp;nehmen</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Command Pa&amp;lette…</source>
        <translation>&amp;Befehlspalette…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Ein&amp;stellungen…</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>Auswahl &amp;füllen</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Hollow</source>
        <translation>Aus&amp;höhlen</translation>
    </message>
    <message>
        <source>Restore S&amp;trata</source>
        <translation>Schich&amp;ten wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Verschieben…</translation>
    </message>
    <message>
        <source>&amp;Stack…</source>
        <translation>&amp;Stapeln…</translation>
    </message>
    <message>
        <source>&amp;Crop Level to Selection</source>
        <translation>Level auf Auswahl &amp;zuschneiden</translation>
    </message>
    <message>
        <source>&amp;Extend Level…</source>
        <translation>Level er&amp;weitern…</translation>
    </message>
    <message>
        <source>&amp;Frame Selection or Level</source>
        <translation>Auswahl oder Level &amp;einpassen</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>&amp;Perspektive</translation>
    </message>
    <message>
        <source>From the &amp;Top</source>
        <translation>Von &amp;oben</translation>
    </message>
    <message>
        <source>From the F&amp;ront</source>
        <translation>Von &amp;vorn</translation>
    </message>
    <message>
        <source>From the &amp;Side</source>
        <translation>Von der &amp;Seite</translation>
    </message>
    <message>
        <source>S&amp;lice at the Pointer, or Stop</source>
        <translation>Sch&amp;nitt am Zeiger ein oder aus</translation>
    </message>
    <message>
        <source>Slice Lo&amp;wer</source>
        <translation>Schnitt &amp;tiefer</translation>
    </message>
    <message>
        <source>Slice &amp;Higher</source>
        <translation>Schnitt &amp;höher</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>&amp;Ambient Occlusion</source>
        <translation>&amp;Umgebungsverdeckung</translation>
    </message>
    <message>
        <source>Use Loam&apos;s Own Textures</source>
        <translation>Loams eigene Texturen verwenden</translation>
    </message>
    <message>
        <source>R&amp;eset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Roll a New Seed</source>
        <translation>Neuen Seed &amp;würfeln</translation>
    </message>
    <message>
        <source>&amp;Copy Recipe</source>
        <translation>Rezept &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Recipe</source>
        <translation>Rezept &amp;einfügen</translation>
    </message>
    <message>
        <source>Import &amp;Height Map…</source>
        <translation>&amp;Höhenkarte importieren…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>S&amp;chritt</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>S&amp;ettle</source>
        <translation>&amp;Bis Ruhe</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Playtest at the P&amp;ointer</source>
        <translation>Am Z&amp;eiger spielen</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Steuerung</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Show the &amp;Hints Again</source>
        <translation>&amp;Tipps erneut zeigen</translation>
    </message>
    <message>
        <source>&amp;About Loam</source>
        <translation>Über &amp;Loam</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>A&amp;uswahl</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>S&amp;imulate</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a &amp;Backup</source>
        <translation>Si&amp;cherung öffnen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>Ein&amp;blendungen</translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation>&amp;Leisten</translation>
    </message>
    <message>
        <source>Light and shadow</source>
        <translation>Licht und Schatten</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>im Licht</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>im Schatten</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>grass that will die</source>
        <translation>Gras, das absterben wird</translation>
    </message>
    <message>
        <source>bushes that will die</source>
        <translation>Büsche, die absterben werden</translation>
    </message>
    <message>
        <source>dirt that will turn green</source>
        <translation>Erde, die grün werden wird</translation>
    </message>
    <message>
        <source>Recent changes</source>
        <translation>Letzte Änderungen</translation>
    </message>
    <message>
        <source>in about the last 100 ticks</source>
        <translation>in etwa den letzten 100 Ticks</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Erreichbarkeit</translation>
    </message>
    <message>
        <source>reachable from the spawn</source>
        <translation>vom Startpunkt erreichbar</translation>
    </message>
    <message>
        <source>a trap, with no way back</source>
        <translation>eine Falle ohne Rückweg</translation>
    </message>
    <message>
        <source>the route to the pointer</source>
        <translation>der Weg zum Zeiger</translation>
    </message>
    <message>
        <source>Playtest path</source>
        <translation>Weg im Probespiel</translation>
    </message>
    <message>
        <source>walked</source>
        <translation>gegangen</translation>
    </message>
    <message>
        <source>jumped</source>
        <translation>gesprungen</translation>
    </message>
    <message>
        <source>fell</source>
        <translation>gefallen</translation>
    </message>
    <message>
        <source>Bodies&apos; boxes</source>
        <translation>Kollisionsboxen</translation>
    </message>
    <message>
        <source>on the ground</source>
        <translation>am Boden</translation>
    </message>
    <message>
        <source>in the air</source>
        <translation>in der Luft</translation>
    </message>
    <message>
        <source>Chunk borders</source>
        <translation>Chunk-Grenzen</translation>
    </message>
    <message>
        <source>every 32 blocks</source>
        <translation>alle 32 Blöcke</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Fluten</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Modellieren</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombies</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>Mar&amp;kers</source>
        <translation>&amp;Markierungen</translation>
    </message>
    <message>
        <source>Point at a block first.</source>
        <translation>Zeige zuerst auf einen Block.</translation>
    </message>
    <message>
        <source>Select &amp;Joined Blocks at the Pointer</source>
        <translation>&amp;Verbundene Blöcke am Zeiger auswählen</translation>
    </message>
    <message>
        <source>&amp;Pick the Tile at the Pointer</source>
        <translation>Block am Zeiger &amp;aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Smaller Brush</source>
        <translation>Pinsel ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation>Pinsel &amp;vergrößern</translation>
    </message>
    <message>
        <source>H&amp;ide the Docks</source>
        <translation>Leisten a&amp;usblenden</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Vo&amp;llbild</translation>
    </message>
    <message>
        <source>&amp;Move the Spawn to the Pointer</source>
        <translation>Startpunkt zum &amp;Zeiger setzen</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Compare with the &amp;Saved File</source>
        <translation>Mit der &amp;gespeicherten Datei vergleichen</translation>
    </message>
    <message>
        <source>Compare with Another &amp;File…</source>
        <translation>Mit einer anderen &amp;Datei vergleichen …</translation>
    </message>
    <message>
        <source>Stop &amp;Comparing</source>
        <translation>Vergleich &amp;beenden</translation>
    </message>
    <message>
        <source>Rest&amp;ore the Selection</source>
        <translation>Auswahl &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Restore Brush</source>
        <translation>Wiederherstellungspinsel</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>&amp;Umgebung</translation>
    </message>
    <message>
        <source>Load &amp;Textures for This Level…</source>
        <translation>&amp;Texturen für dieses Level laden…</translation>
    </message>
    <message>
        <source>&amp;List Portals, Messages and Zones</source>
        <translation>&amp;Portale, Nachrichten und Zonen auflisten</translation>
    </message>
    <message>
        <source>Edit the &amp;Block in Hand</source>
        <translation>&amp;Block in der Hand bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Import Block Definitions…</source>
        <translation>Blockdefinitionen &amp;importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport Block Definitions…</source>
        <translation>Blockdefinitionen e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Sk&amp;y and Ocean</source>
        <translation>Himmel und O&amp;zean</translation>
    </message>
    <message>
        <source>Load Te&amp;xtures for All Levels…</source>
        <translation>Te&amp;xturen für alle Level laden…</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>Portals, Messages and Zones</source>
        <translation>Portale, Nachrichten und Zonen</translation>
    </message>
</context>
<context>
    <name>AtlasPicker</name>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>It may lie past the atlas that is loaded.</source>
        <translation>Sie darf außerhalb des geladenen Atlas liegen.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Reading the copied blocks</source>
        <translation>Kopierte Blöcke werden gelesen</translation>
    </message>
</context>
<context>
    <name>Comparer</name>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Change properties</source>
        <translation>Eigenschaften ändern</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>dies ist ein Ordner oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is cut short, perhaps by an interrupted save or download</source>
        <translation>die Datei ist unvollständig, vielleicht wurde das Speichern oder Herunterladen unterbrochen</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 bytes</source>
        <translation>die Datei überschreitet die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>this is not a level in a format that Loam reads (%1)</source>
        <translation>dies ist kein Level in einem Format, das Loam liest (%1)</translation>
    </message>
    <message>
        <source>this is the level.dat of a modern Minecraft world, which holds no blocks</source>
        <translation>dies ist die level.dat einer modernen Minecraft-Welt; sie enthält keine Blöcke</translation>
    </message>
    <message>
        <source>the file is damaged: its tag &quot;%1&quot; is missing or invalid</source>
        <translation>die Datei ist beschädigt: ihr Tag „%1“ fehlt oder ist ungültig</translation>
    </message>
    <message>
        <source>the file is damaged: its size is %1, but it holds %2 blocks</source>
        <translation>die Datei ist beschädigt: ihre Größe ist %1, aber sie enthält %2 Blöcke</translation>
    </message>
    <message>
        <source>the file&apos;s tags are nested deeper than the limit of %1</source>
        <translation>die Tags der Datei sind tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 tags</source>
        <translation>die Datei überschreitet die Grenze von %1 Tags</translation>
    </message>
    <message>
        <source>the file was saved by a newer Loam (format version %1)</source>
        <translation>die Datei stammt von einem neueren Loam (Formatversion %1)</translation>
    </message>
    <message>
        <source>the name does not say which format to write; end it with one of %1</source>
        <translation>der Name verrät das Format nicht; er muss auf eines von %1 enden</translation>
    </message>
    <message>
        <source>this format holds only levels of %1, and this one is %2; save it as .cw</source>
        <translation>dieses Format fasst nur Level von %1, und dieses hat %2; als .cw speichern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size; write it like 256x64x256</source>
        <translation>„%1“ ist keine Größe; ein Beispiel ist 256x64x256</translation>
    </message>
    <message>
        <source>the size %1 is past the limits: 1 to %2 blocks a side, and %3 in all</source>
        <translation>die Größe %1 liegt außerhalb der Grenzen: 1 bis %2 Blöcke je Seite und %3 insgesamt</translation>
    </message>
    <message>
        <source>%1 zombies are more than the limit of %2</source>
        <translation>%1 Zombies überschreiten die Grenze von %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>%1 must be on or off, not &quot;%2&quot;</source>
        <translation>%1 muss on oder off sein, nicht „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seed; give a word, or a whole number that fits in 64 bits</source>
        <translation>„%1“ ist kein Seed; erlaubt ist ein Wort oder eine ganze Zahl, die in 64 Bit passt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE</source>
        <translation>„%1“ hat nicht die Form SCHLÜSSEL=WERT</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here; the nearest valid word is &quot;%2&quot;</source>
        <translation>„%1“ ist hier unbekannt; das ähnlichste gültige Wort ist „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one word too many; the step is: %2</source>
        <translation>„%1“ ist ein Wort zu viel; der Schritt lautet: %2</translation>
    </message>
    <message>
        <source>something is missing; the step is: %1</source>
        <translation>es fehlt etwas; der Schritt lautet: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place; write it like 10,20,30</source>
        <translation>„%1“ ist kein Ort; ein Beispiel ist 10,20,30</translation>
    </message>
    <message>
        <source>nothing is selected</source>
        <translation>es ist nichts ausgewählt</translation>
    </message>
    <message>
        <source>the selection lies outside the level</source>
        <translation>die Auswahl liegt außerhalb des Levels</translation>
    </message>
    <message>
        <source>nothing has been copied</source>
        <translation>es wurde nichts kopiert</translation>
    </message>
    <message>
        <source>this is not a PNG image</source>
        <translation>dies ist kein PNG-Bild</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels, and a side may be at most %3</source>
        <translation>das Bild hat %1 mal %2 Pixel, aber eine Seite darf höchstens %3 haben</translation>
    </message>
    <message>
        <source>the world cannot settle while the tick density is 0</source>
        <translation>bei einer Tickdichte von 0 kann die Welt nicht zur Ruhe kommen</translation>
    </message>
    <message>
        <source>%1 is outside the level, which is %2</source>
        <translation>%1 liegt außerhalb des Levels, das %2 misst</translation>
    </message>
    <message>
        <source>a player with their feet at %1 would be inside a block</source>
        <translation>mit den Füßen bei %1 stünde man in einem Block</translation>
    </message>
    <message>
        <source>Loam reads the format %1, but does not write it; save as .cw</source>
        <translation>Loam liest das Format %1, schreibt es aber nicht; als .cw speichern</translation>
    </message>
    <message>
        <source>the file inflates to more than %1 bytes, far more than the level that it describes</source>
        <translation>die Datei wächst beim Entpacken auf über %1 Bytes, weit mehr als das beschriebene Level</translation>
    </message>
    <message>
        <source>no part of the file can be read</source>
        <translation>kein Teil der Datei ist lesbar</translation>
    </message>
    <message>
        <source>this is a Litematica schematic; export it as .schem first</source>
        <translation>dies ist eine Litematica-Datei; sie muss zuerst als .schem exportiert werden</translation>
    </message>
    <message>
        <source>this is a structure or data file of modern Minecraft, not a level</source>
        <translation>dies ist eine Struktur- oder Datendatei des modernen Minecraft, kein Level</translation>
    </message>
    <message>
        <source>this is an image, not a level; it can be imported as a height map</source>
        <translation>dies ist ein Bild, kein Level; es lässt sich als Höhenkarte importieren</translation>
    </message>
    <message>
        <source>this is a zip archive; unpack it, and open the level inside</source>
        <translation>dies ist ein Zip-Archiv; das Level darin muss zuerst entpackt werden</translation>
    </message>
    <message>
        <source>a .vox file holds at most %1 blocks that are not air</source>
        <translation>eine .vox-Datei fasst höchstens %1 Blöcke, die nicht Luft sind</translation>
    </message>
    <message>
        <source>this archive holds no readable terrain.png</source>
        <translation>dieses Archiv enthält keine lesbare terrain.png</translation>
    </message>
    <message>
        <source>the web player has not been built; ./dev build adds it</source>
        <translation>der Web-Player wurde nicht gebaut; ./dev build fügt ihn hinzu</translation>
    </message>
    <message>
        <source>a level of %1 is too large for a browser; a page holds at most %2 blocks</source>
        <translation>ein Level von %1 ist zu groß für einen Browser; eine Seite fasst höchstens %2 Blöcke</translation>
    </message>
    <message>
        <source>the image is %1 pixels wide; a terrain.png has 16 cells in a row, and is at most %2 wide</source>
        <translation>das Bild ist %1 Pixel breit; eine terrain.png hat 16 Zellen je Reihe und ist höchstens %2 breit</translation>
    </message>
    <message>
        <source>Run the simulation</source>
        <translation>Simulation ausführen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Makes one dab of the paint brush.</source>
        <translation>Setzt einen Tupfer mit dem Pinsel.</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Fluten</translation>
    </message>
    <message>
        <source>Fills the joined blocks of one tile, up to 32 away; with &quot;down&quot;, nothing higher.</source>
        <translation>Füllt zusammenhängende Blöcke einer Art bis 32 weit; mit „down“ nichts Höheres.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Scatters tiles on the ground in the selection, where they would survive.</source>
        <translation>Streut Blöcke auf den Boden der Auswahl, wo sie überleben würden.</translation>
    </message>
    <message>
        <source>Makes one dab of the sculpting brush. Y is the height to flatten to.</source>
        <translation>Setzt einen Tupfer mit dem Modellierpinsel. Y ist die Höhe zum Einebnen.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Draws a line between two cells.</source>
        <translation>Zieht eine Linie zwischen zwei Zellen.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Draws a box between two corners.</source>
        <translation>Zeichnet einen Quader zwischen zwei Ecken.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Draws the four sides of a box.</source>
        <translation>Zeichnet die vier Seiten eines Quaders.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Draws the ball that fills a box.</source>
        <translation>Zeichnet die Kugel, die einen Quader ausfüllt.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Draws the upright cylinder that fills a box.</source>
        <translation>Zeichnet den stehenden Zylinder, der einen Quader ausfüllt.</translation>
    </message>
    <message>
        <source>Repeats later brushes and shapes across the middle of the level.</source>
        <translation>Spiegelt spätere Pinsel und Formen an der Mitte des Levels.</translation>
    </message>
    <message>
        <source>Keep playtest blocks</source>
        <translation>Blöcke des Probespiels behalten</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Selects the box between two corners, or the joined blocks of one tile.</source>
        <translation>Wählt den Quader zwischen zwei Ecken oder zusammenhängende Blöcke einer Art.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replaces one tile, or a list of them, in the selection.</source>
        <translation>Ersetzt eine oder mehrere Blockarten in der Auswahl.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Fills the selection with air.</source>
        <translation>Füllt die Auswahl mit Luft.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Aushöhlen</translation>
    </message>
    <message>
        <source>Leaves a shell of what is solid in the selection.</source>
        <translation>Lässt vom Festen in der Auswahl nur eine Hülle.</translation>
    </message>
    <message>
        <source>Restore strata</source>
        <translation>Schichten wiederherstellen</translation>
    </message>
    <message>
        <source>Lays grass over dirt over rock in the selection&apos;s ground.</source>
        <translation>Legt im Boden der Auswahl Gras über Erde über Fels.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Moves the selected blocks, and leaves air.</source>
        <translation>Verschiebt die ausgewählten Blöcke und hinterlässt Luft.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Repeats the selection toward +x, -x, +y, -y, +z or -z.</source>
        <translation>Wiederholt die Auswahl nach +x, -x, +y, -y, +z oder -z.</translation>
    </message>
    <message>
        <source>Copies the selection to the clipboard.</source>
        <translation>Kopiert die Auswahl in die Zwischenablage.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copies the selection, then deletes it.</source>
        <translation>Kopiert die Auswahl und löscht sie dann.</translation>
    </message>
    <message>
        <source>Turns the clipboard clockwise, as seen from above.</source>
        <translation>Dreht die Zwischenablage von oben gesehen im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Mirrors the clipboard along an axis.</source>
        <translation>Spiegelt die Zwischenablage entlang einer Achse.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Pastes the clipboard with its lowest corner there.</source>
        <translation>Fügt die Zwischenablage mit ihrer untersten Ecke dort ein.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Cuts the level down to the selection&apos;s box.</source>
        <translation>Schneidet das Level auf den Quader der Auswahl zu.</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Erweitern</translation>
    </message>
    <message>
        <source>Adds air on the level&apos;s side +x, -x, +y, -y, +z or -z.</source>
        <translation>Fügt an der Seite +x, -x, +y, -y, +z oder -z des Levels Luft an.</translation>
    </message>
    <message>
        <source>Move the spawn</source>
        <translation>Startpunkt verschieben</translation>
    </message>
    <message>
        <source>Puts the player&apos;s feet there. Yaw 0 faces -z, and 90 faces +x.</source>
        <translation>Setzt die Füße des Spielers dorthin. Der Winkel 0 blickt nach -z, 90 nach +x.</translation>
    </message>
    <message>
        <source>Places one zombie, or scatters some over the selection or the level.</source>
        <translation>Setzt einen Zombie oder verteilt mehrere über die Auswahl oder das Level.</translation>
    </message>
    <message>
        <source>Runs the world for so many ticks.</source>
        <translation>Lässt die Welt so viele Ticks laufen.</translation>
    </message>
    <message>
        <source>Takes back the last step that changed the level or the selection.</source>
        <translation>Nimmt den letzten Schritt zurück, der Level oder Auswahl geändert hat.</translation>
    </message>
    <message>
        <source>Makes the last undone step again.</source>
        <translation>Führt den zuletzt zurückgenommenen Schritt erneut aus.</translation>
    </message>
    <message>
        <source>the mobs</source>
        <translation>die Kreaturen</translation>
    </message>
    <message>
        <source>the end of a name longer than %1 bytes</source>
        <translation>das Ende eines Namens mit mehr als %1 Bytes</translation>
    </message>
    <message>
        <source>Minecraft Classic</source>
        <translation>Minecraft Classic</translation>
    </message>
    <message>
        <source>ClassicWorld</source>
        <translation>ClassicWorld</translation>
    </message>
    <message>
        <source>the block definitions</source>
        <translation>die Blockdefinitionen</translation>
    </message>
    <message>
        <source>other programs&apos; metadata</source>
        <translation>die Metadaten anderer Programme</translation>
    </message>
    <message>
        <source>%1 of the %2 blocks are missing and became air, from the height %3 up</source>
        <translation>%1 der %2 Blöcke fehlen und wurden zu Luft, ab der Höhe %3</translation>
    </message>
    <message>
        <source>what followed the damage is lost, and blocks near it may be wrong</source>
        <translation>was auf den Schaden folgte, ist verloren, und Blöcke in seiner Nähe können falsch sein</translation>
    </message>
    <message>
        <source>the server&apos;s metadata</source>
        <translation>die Metadaten des Servers</translation>
    </message>
    <message>
        <source>fCraft</source>
        <translation>fCraft</translation>
    </message>
    <message>
        <source>%1 becomes %2 (blocks: %3)</source>
        <translation>%1 wird zu %2 (Blöcke: %3)</translation>
    </message>
    <message>
        <source>the zombies (%1)</source>
        <translation>die Zombies (%1)</translation>
    </message>
    <message>
        <source>the terrain recipe</source>
        <translation>das Geländerezept</translation>
    </message>
    <message>
        <source>the simulation settings</source>
        <translation>die Einstellungen der Simulation</translation>
    </message>
    <message>
        <source>the spawn</source>
        <translation>der Startpunkt</translation>
    </message>
    <message>
        <source>the name and author</source>
        <translation>Name und Autor</translation>
    </message>
    <message>
        <source>the colours</source>
        <translation>die Farben</translation>
    </message>
    <message>
        <source>the zones (%1)</source>
        <translation>die Zonen (%1)</translation>
    </message>
    <message>
        <source>the ranks that may visit and build</source>
        <translation>die Ränge, die besuchen und bauen dürfen</translation>
    </message>
    <message>
        <source>MCGalaxy</source>
        <translation>MCGalaxy</translation>
    </message>
    <message>
        <source>Minecraft Indev</source>
        <translation>Minecraft Indev</translation>
    </message>
    <message>
        <source>level.dat of 2009</source>
        <translation>level.dat von 2009</translation>
    </message>
    <message>
        <source>MCEdit schematic</source>
        <translation>MCEdit-Schematic</translation>
    </message>
    <message>
        <source>Sponge schematic</source>
        <translation>Sponge-Schematic</translation>
    </message>
    <message>
        <source>MagicaVoxel</source>
        <translation>MagicaVoxel</translation>
    </message>
    <message>
        <source>As shipped</source>
        <translation>Wie im Spiel</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>Schwebend</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>Sprungtempo</translation>
    </message>
    <message>
        <source>Ground push</source>
        <translation>Bodenschub</translation>
    </message>
    <message>
        <source>Air push</source>
        <translation>Luftschub</translation>
    </message>
    <message>
        <source>Ground slide</source>
        <translation>Rutschen</translation>
    </message>
    <message>
        <source>Zombie jumps</source>
        <translation>Zombiesprünge</translation>
    </message>
    <message>
        <source>Zombie turns</source>
        <translation>Zombiekurven</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>Flatness</source>
        <translation>Flachheit</translation>
    </message>
    <message>
        <source>The maps&apos; heights are divided by this. Less gives taller hills.</source>
        <translation>Die Höhen der Karten werden hierdurch geteilt. Weniger ergibt höhere Hügel.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Raises or lowers all the land, in blocks from a third of the level&apos;s height.</source>
        <translation>Hebt oder senkt das ganze Land, in Blöcken ab einem Drittel der Levelhöhe.</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Grate</translation>
    </message>
    <message>
        <source>Adds mountain ranges up to this many blocks high.</source>
        <translation>Fügt Gebirgszüge bis zu dieser Höhe hinzu.</translation>
    </message>
    <message>
        <source>Canyons</source>
        <translation>Schluchten</translation>
    </message>
    <message>
        <source>Cuts winding gorges this many blocks deep.</source>
        <translation>Schneidet gewundene Schluchten dieser Tiefe.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>Sinks the land toward the level&apos;s edges. This is the percent of the way to the middle that sinks.</source>
        <translation>Senkt das Land zu den Rändern hin ab. Dies ist der Anteil des Wegs zur Mitte, der absinkt, in Prozent.</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>Terrassen</translation>
    </message>
    <message>
        <source>Cuts slopes into steps this many blocks high.</source>
        <translation>Teilt Hänge in Stufen dieser Höhe.</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>Erosion</translation>
    </message>
    <message>
        <source>Lets steep ground slide downhill, for this many rounds.</source>
        <translation>Lässt steilen Boden so viele Runden lang abrutschen.</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Höhlen</translation>
    </message>
    <message>
        <source>How many tunnels wind through the ground.</source>
        <translation>Wie viele Gänge sich durch den Boden winden.</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Büsche</translation>
    </message>
    <message>
        <source>The percent of the grass that has a bush on it.</source>
        <translation>Wie viel Prozent des Grases einen Busch tragen.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Starts from a plain of rock under one layer of grass, at two thirds of the level&apos;s height.</source>
        <translation>Beginnt mit einer Felsebene unter einer Lage Gras, auf zwei Dritteln der Levelhöhe.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>More levels give smaller, steeper features.</source>
        <translation>Mehr Stufen ergeben kleinere, steilere Formen.</translation>
    </message>
    <message>
        <source>Fuzz</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>How far the broadest features rise above and sink below the middle.</source>
        <translation>Wie weit die größten Formen über die Mitte steigen und unter sie sinken.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>The height of the hills and bumps, in percent of the game&apos;s.</source>
        <translation>Die Höhe der Hügel und Buckel, in Prozent des Spiels.</translation>
    </message>
    <message>
        <source>Own seed</source>
        <translation>Eigener Seed</translation>
    </message>
    <message>
        <source>Keeps this map the same whatever the level&apos;s seed. With 0 it follows that seed.</source>
        <translation>Hält diese Karte unabhängig vom Seed des Levels fest. Bei 0 folgt sie ihm.</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>The tile of the surface.</source>
        <translation>Der Block der Oberfläche.</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>The tile under the surface.</source>
        <translation>Der Block unter der Oberfläche.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Gestein</translation>
    </message>
    <message>
        <source>The tile of the depths.</source>
        <translation>Der Block der Tiefe.</translation>
    </message>
    <message>
        <source>Least soil</source>
        <translation>Mindestboden</translation>
    </message>
    <message>
        <source>Stone lies at least this many blocks below the surface. With 0 it can lie bare.</source>
        <translation>Gestein liegt mindestens so tief unter der Oberfläche. Bei 0 kann es frei liegen.</translation>
    </message>
    <message>
        <source>Height A: the ground</source>
        <translation>Höhe A: der Boden</translation>
    </message>
    <message>
        <source>Height B: plateaus</source>
        <translation>Höhe B: Plateaus</translation>
    </message>
    <message>
        <source>Selector: where plateaus stand</source>
        <translation>Selektor: wo Plateaus stehen</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Plateaus can stand where the selector reaches this. Less gives more of them.</source>
        <translation>Plateaus können stehen, wo der Selektor diesen Wert erreicht. Weniger ergibt mehr davon.</translation>
    </message>
    <message>
        <source>Rock: where the soil ends</source>
        <translation>Fels: wo der Boden endet</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Berge</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation>Tafelberge</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Stone brick</source>
        <translation>Bruchstein</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Grundfels</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Still water</source>
        <translation>Stilles Wasser</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Still lava</source>
        <translation>Stille Lava</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Kies</translation>
    </message>
    <message>
        <source>Gold ore</source>
        <translation>Golderz</translation>
    </message>
    <message>
        <source>Iron ore</source>
        <translation>Eisenerz</translation>
    </message>
    <message>
        <source>Coal ore</source>
        <translation>Kohle</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Stamm</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Laub</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Schwamm</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Red wool</source>
        <translation>Rote Wolle</translation>
    </message>
    <message>
        <source>Orange wool</source>
        <translation>Orange Wolle</translation>
    </message>
    <message>
        <source>Yellow wool</source>
        <translation>Gelbe Wolle</translation>
    </message>
    <message>
        <source>Lime wool</source>
        <translation>Hellgrüne Wolle</translation>
    </message>
    <message>
        <source>Green wool</source>
        <translation>Grüne Wolle</translation>
    </message>
    <message>
        <source>Teal wool</source>
        <translation>Blaugrüne Wolle</translation>
    </message>
    <message>
        <source>Aqua wool</source>
        <translation>Aquablaue Wolle</translation>
    </message>
    <message>
        <source>Cyan wool</source>
        <translation>Cyan Wolle</translation>
    </message>
    <message>
        <source>Blue wool</source>
        <translation>Blaue Wolle</translation>
    </message>
    <message>
        <source>Indigo wool</source>
        <translation>Indigo Wolle</translation>
    </message>
    <message>
        <source>Violet wool</source>
        <translation>Violette Wolle</translation>
    </message>
    <message>
        <source>Magenta wool</source>
        <translation>Magenta Wolle</translation>
    </message>
    <message>
        <source>Pink wool</source>
        <translation>Pinke Wolle</translation>
    </message>
    <message>
        <source>Black wool</source>
        <translation>Schwarze Wolle</translation>
    </message>
    <message>
        <source>Grey wool</source>
        <translation>Graue Wolle</translation>
    </message>
    <message>
        <source>White wool</source>
        <translation>Weiße Wolle</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Löwenzahn</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Brown mushroom</source>
        <translation>Brauner Pilz</translation>
    </message>
    <message>
        <source>Red mushroom</source>
        <translation>Roter Pilz</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Eisen</translation>
    </message>
    <message>
        <source>Double slab</source>
        <translation>Doppelte Stufe</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>TNT</source>
        <translation>TNT</translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation>Regal</translation>
    </message>
    <message>
        <source>Mossy cobblestone</source>
        <translation>Bemooster Stein</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>Obsidian</translation>
    </message>
    <message>
        <source>Cobblestone slab</source>
        <translation>Steinstufe</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>Sandstein</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Light pink wool</source>
        <translation>Rosa Wolle</translation>
    </message>
    <message>
        <source>Forest green wool</source>
        <translation>Waldgrüne Wolle</translation>
    </message>
    <message>
        <source>Brown wool</source>
        <translation>Braune Wolle</translation>
    </message>
    <message>
        <source>Deep blue wool</source>
        <translation>Tiefblaue Wolle</translation>
    </message>
    <message>
        <source>Turquoise wool</source>
        <translation>Türkise Wolle</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Ceramic tile</source>
        <translation>Fliese</translation>
    </message>
    <message>
        <source>Magma</source>
        <translation>Magma</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Dressed stone</source>
        <translation>Werkstein</translation>
    </message>
    <message>
        <source>Change simulation settings</source>
        <translation>Simulation einstellen</translation>
    </message>
    <message>
        <source>Remove zombies</source>
        <translation>Zombies entfernen</translation>
    </message>
    <message>
        <source>Freeze zombies</source>
        <translation>Zombies anhalten</translation>
    </message>
    <message>
        <source>Thaw zombies</source>
        <translation>Zombies freigeben</translation>
    </message>
    <message>
        <source>Generate terrain</source>
        <translation>Gelände erzeugen</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Form zeichnen</translation>
    </message>
    <message>
        <source>Move a zombie</source>
        <translation>Zombie verschieben</translation>
    </message>
    <message>
        <source>Place zombies</source>
        <translation>Zombies setzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile; write it like rock, 300, 35:14, oak_stairs[facing=east] or rgb:ff8800</source>
        <translation>„%1“ ist kein Block; Beispiele sind rock, 300, 35:14, oak_stairs[facing=east] oder rgb:ff8800</translation>
    </message>
    <message>
        <source>the level has no tile %1</source>
        <translation>die Tabelle des Levels enthält keinen Block %1</translation>
    </message>
    <message>
        <source>a level holds at most %1 kinds of block</source>
        <translation>ein Level fasst höchstens %1 Blockarten</translation>
    </message>
    <message>
        <source>no id up to %1 is free for the custom block &quot;%2&quot;</source>
        <translation>für den eigenen Block „%2“ ist keine ID bis %1 frei</translation>
    </message>
    <message>
        <source>this format cannot hold so many blocks of so many kinds; save it as .cw</source>
        <translation>dieses Format fasst nicht so viele Blöcke so vieler Arten; als .cw speichern</translation>
    </message>
    <message>
        <source>this is a structure of Minecraft&apos;s Bedrock Edition, which Loam does not read; convert it to .schem first</source>
        <translation>dies ist eine Struktur aus Minecrafts Bedrock Edition, die Loam nicht liest; sie muss zuerst in .schem umgewandelt werden</translation>
    </message>
    <message>
        <source>you are not in this file&apos;s group, and saving would take away that group&apos;s access; save a copy instead</source>
        <translation>die Datei verlöre ihre Gruppe, der das eigene Konto nicht angehört, und andere verlören den Zugriff; stattdessen eine Kopie speichern</translation>
    </message>
    <message>
        <source>the server&apos;s pending physics (%1)</source>
        <translation>die ausstehende Physik des Servers (%1)</translation>
    </message>
    <message>
        <source>the finer details of later Minecraft&apos;s block states (blocks: %1)</source>
        <translation>die Feinheiten der Blockzustände des späteren Minecraft (Blöcke: %1)</translation>
    </message>
    <message>
        <source>what chests, signs and other blocks contain (%1)</source>
        <translation>der Inhalt von Truhen, Schildern und anderen Blöcken (%1)</translation>
    </message>
    <message>
        <source>the entities (%1)</source>
        <translation>die Objekte (%1)</translation>
    </message>
    <message>
        <source>the height of the ocean</source>
        <translation>die Höhe des Ozeans</translation>
    </message>
    <message>
        <source>the height of the clouds</source>
        <translation>die Höhe der Wolken</translation>
    </message>
    <message>
        <source>WorldEdit&apos;s paste origin</source>
        <translation>der Einfügeursprung von WorldEdit</translation>
    </message>
    <message>
        <source>the biomes</source>
        <translation>die Biome</translation>
    </message>
    <message>
        <source>the data values, which Classic&apos;s blocks do not have</source>
        <translation>die Datenwerte, die Blöcke in Classic nicht haben</translation>
    </message>
    <message>
        <source>perhaps some data of entities from an older Minecraft than the rest, such as a sign&apos;s text (%1)</source>
        <translation>vielleicht einige Daten von Objekten aus einem älteren Minecraft als der Rest, etwa der Text eines Schilds (%1)</translation>
    </message>
    <message>
        <source>the file&apos;s materials, unused colours and separate models</source>
        <translation>die Materialien, ungenutzten Farben und Einzelmodelle der Datei</translation>
    </message>
    <message>
        <source>the palette is full, so some tiles take a similar colour (blocks: %1)</source>
        <translation>die Palette ist voll, daher erhalten manche Blockarten eine ähnliche Farbe (Blöcke: %1)</translation>
    </message>
    <message>
        <source>another program has resized this level, so what Loam kept about its cells no longer fits and was left out</source>
        <translation>ein anderes Programm hat die Größe dieses Levels geändert; Loams Angaben zu seinen Zellen passen nicht mehr und wurden weggelassen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Raise the ground</source>
        <translation>Boden anheben</translation>
    </message>
    <message>
        <source>Lower the ground</source>
        <translation>Boden absenken</translation>
    </message>
    <message>
        <source>Smooth the ground</source>
        <translation>Boden glätten</translation>
    </message>
    <message>
        <source>Flatten the ground</source>
        <translation>Boden einebnen</translation>
    </message>
    <message>
        <source>Roughen the ground</source>
        <translation>Boden aufrauen</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Nichts auswählen</translation>
    </message>
    <message>
        <source>%1 of the blocks stayed, because the mask or the slice bars their way</source>
        <translation>%1 der Blöcke blieben, weil die Maske oder der Schnitt ihnen den Weg versperrt</translation>
    </message>
    <message>
        <source>the paste brought %1 of its block definitions along</source>
        <translation>das Eingefügte hat %1 seiner Blockdefinitionen mitgebracht</translation>
    </message>
    <message>
        <source>%1 of the pasted custom blocks got a new id, because this level uses the old one: %2</source>
        <translation>%1 der eingefügten eigenen Blöcke bekamen eine neue ID, weil dieses Level die alte verwendet: %2</translation>
    </message>
    <message>
        <source>%1 of the pasted ids will look as this level defines them: %2</source>
        <translation>%1 der eingefügten IDs sehen so aus, wie dieses Level sie definiert: %2</translation>
    </message>
    <message>
        <source>%1 of the blocks exist only in Indev, and were given a similar tile</source>
        <translation>%1 der Blöcke gibt es nur in Indev; sie wurden durch ähnliche ersetzt</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>the mask, the slice or the level&apos;s edge keeps out %1 of the pasted blocks</source>
        <translation>die Maske, der Schnitt oder der Rand des Levels hält %1 der eingefügten Blöcke ab</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>a level holds at most %1 entities, block entities, portals, messages and zones</source>
        <translation>ein Level fasst höchstens %1 Entitäten, Blockentitäten, Portale, Nachrichten und Zonen</translation>
    </message>
    <message>
        <source>%1 must be a colour of six hexadecimal digits, such as 99ccff, not &quot;%2&quot;; in a step, leave out the #</source>
        <translation>%1 muss eine Farbe aus sechs Hexadezimalziffern wie 99ccff sein, nicht „%2“; in einem Schritt entfällt das #</translation>
    </message>
    <message>
        <source>a quotation mark has no partner</source>
        <translation>ein Anführungszeichen hat kein Gegenstück</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a server&apos;s level, which has only letters, digits and . _ + -</source>
        <translation>„%1“ kann nicht der Name eines Serverlevels sein, der nur Buchstaben, Ziffern und . _ + - enthält</translation>
    </message>
    <message>
        <source>the text must have from 1 to %1 characters</source>
        <translation>der Text muss 1 bis %1 Zeichen haben</translation>
    </message>
    <message>
        <source>this is not a list of block definitions in MCGalaxy&apos;s JSON: %1</source>
        <translation>dies ist keine Liste von Blockdefinitionen im JSON von MCGalaxy: %1</translation>
    </message>
    <message>
        <source>in the server&apos;s %1, %2</source>
        <translation>in %1 des Servers: %2</translation>
    </message>
    <message>
        <source>the database reports: %1</source>
        <translation>die Datenbank meldet: %1</translation>
    </message>
    <message>
        <source>another program has locked the server&apos;s database; unload the level or stop the server, and try again</source>
        <translation>ein anderes Programm hat die Datenbank des Servers gesperrt; bitte das Level entladen oder den Server anhalten und es erneut versuchen</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>Sonnenlicht</translation>
    </message>
    <message>
        <source>Place a message</source>
        <translation>Nachricht setzen</translation>
    </message>
    <message>
        <source>Change the environment</source>
        <translation>Umgebung ändern</translation>
    </message>
    <message>
        <source>Define blocks</source>
        <translation>Blöcke definieren</translation>
    </message>
    <message>
        <source>Remove a definition</source>
        <translation>Definition entfernen</translation>
    </message>
    <message>
        <source>Place a portal</source>
        <translation>Portal setzen</translation>
    </message>
    <message>
        <source>Place a zone</source>
        <translation>Zone anlegen</translation>
    </message>
    <message>
        <source>Change a portal, message or zone</source>
        <translation>Portal, Nachricht oder Zone ändern</translation>
    </message>
    <message>
        <source>Remove a portal, message or zone</source>
        <translation>Portal, Nachricht oder Zone entfernen</translation>
    </message>
    <message>
        <source>Sets the sky, the ocean or the weather, as in sky=336699 water_level=20 ocean=lava.</source>
        <translation>Stellt Himmel, Ozean oder Wetter ein, etwa mit sky=336699 water_level=20 ocean=lava.</translation>
    </message>
    <message>
        <source>Defines or changes a custom block, as in name=Post texture=4 from=6,0,6 to=10,16,10.</source>
        <translation>Definiert oder ändert einen eigenen Block, etwa mit name=Post texture=4 from=6,0,6 to=10,16,10.</translation>
    </message>
    <message>
        <source>Removes a custom block&apos;s definition.</source>
        <translation>Entfernt die Definition eines eigenen Blocks.</translation>
    </message>
    <message>
        <source>Defines a copy of a block, or its parts, under free ids.</source>
        <translation>Definiert eine Kopie eines Blocks oder seine Teile unter freien IDs.</translation>
    </message>
    <message>
        <source>Places a portal that puts the player&apos;s feet at the second place.</source>
        <translation>Setzt ein Portal, das die Füße des Spielers an den zweiten Ort bringt.</translation>
    </message>
    <message>
        <source>Places a message block.</source>
        <translation>Setzt einen Nachrichtenblock.</translation>
    </message>
    <message>
        <source>Adds or removes a zone.</source>
        <translation>Fügt eine Zone hinzu oder entfernt sie.</translation>
    </message>
    <message>
        <source>Indev&apos;s springs and gears (%1)</source>
        <translation>Indevs Quellen und Zahnräder (%1)</translation>
    </message>
    <message>
        <source>Indev&apos;s light, and how far its saplings have grown and its liquids have flowed</source>
        <translation>Indevs Licht und wie weit seine Setzlinge gewachsen und seine Flüssigkeiten geflossen sind</translation>
    </message>
    <message>
        <source>where the portals lead (%1)</source>
        <translation>wohin die Portale führen (%1)</translation>
    </message>
    <message>
        <source>what the message blocks say (%1)</source>
        <translation>was die Nachrichtenblöcke sagen (%1)</translation>
    </message>
    <message>
        <source>the blocks of the ocean and the ground around the level</source>
        <translation>die Blöcke des Ozeans und des Bodens um das Level</translation>
    </message>
    <message>
        <source>the weather, the fog&apos;s reach and the motion of the sky</source>
        <translation>das Wetter, die Reichweite des Nebels und die Bewegung des Himmels</translation>
    </message>
    <message>
        <source>the address of the texture pack</source>
        <translation>die Adresse des Texturpakets</translation>
    </message>
    <message>
        <source>the plain sky and the void of 2009</source>
        <translation>der schlichte Himmel und die Leere von 2009</translation>
    </message>
    <message>
        <source>the server&apos;s block properties</source>
        <translation>die Blockeigenschaften des Servers</translation>
    </message>
    <message>
        <source>the absence of block definitions that the server gives to all its levels (%1)</source>
        <translation>das Fehlen von Blockdefinitionen, die der Server allen seinen Leveln gibt (%1)</translation>
    </message>
    <message>
        <source>the portals and messages, which this server keeps in MySQL</source>
        <translation>die Portale und Nachrichten, die dieser Server in MySQL speichert</translation>
    </message>
    <message>
        <source>characters that the server&apos;s chat does not have (messages: %1)</source>
        <translation>Zeichen, die der Chat des Servers nicht kennt (Nachrichten: %1)</translation>
    </message>
    <message>
        <source>the server&apos;s portals and messages whose blocks are not in this level (%1)</source>
        <translation>die Portale und Nachrichten des Servers, deren Blöcke in diesem Level fehlen (%1)</translation>
    </message>
    <message>
        <source>%1 of the portals and messages in the database have no block, so the server would delete them, as saving will</source>
        <translation>%1 der Portale und Nachrichten in der Datenbank haben keinen Block; der Server würde sie löschen, und das Speichern tut es auch</translation>
    </message>
    <message>
        <source>this server keeps its portals and messages in MySQL, which Loam does not read, so they will not follow blocks that you move</source>
        <translation>dieser Server speichert Portale und Nachrichten in MySQL, das Loam nicht liest; sie folgen verschobenen Blöcken daher nicht</translation>
    </message>
    <message>
        <source>the places of the server&apos;s bots and of its record of who built what, which do not follow a resize</source>
        <translation>die Orte der Bots des Servers und seines Bauprotokolls, die einer Größenänderung nicht folgen</translation>
    </message>
    <message>
        <source>a save of this level was cut off, and another program has changed it since; what that save had left to write is beside the server&apos;s files, in names that end in .unsaved</source>
        <translation>ein Speichern dieses Levels wurde unterbrochen, und ein anderes Programm hat es seither geändert; was noch zu schreiben war, liegt mit der Endung .unsaved neben den Dateien des Servers</translation>
    </message>
    <message>
        <source>a save of this level had been cut off, and is now complete</source>
        <translation>ein Speichern dieses Levels war unterbrochen worden und ist nun abgeschlossen</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; save it so</source>
        <translation>der Text ist nicht in UTF-8; bitte so speichern</translation>
    </message>
    <message>
        <source>%1 of the portals led to the part that is gone, and now lead to the level&apos;s edge</source>
        <translation>%1 der Portale führten in den entfernten Teil und führen nun an den Rand des Levels</translation>
    </message>
    <message>
        <source>the server&apos;s other settings for the level, such as its MOTD</source>
        <translation>die übrigen Einstellungen des Servers für das Level, etwa sein MOTD</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole pattern, such as noise(rock,dirt) or gradient(rock,dirt,from=0,to=9)</source>
        <translation>„%1“ ist kein vollständiges Muster wie noise(rock,dirt) oder gradient(rock,dirt,from=0,to=9)</translation>
    </message>
    <message>
        <source>this kind of pattern takes only tiles, not &quot;%1&quot;</source>
        <translation>diese Art von Muster nimmt nur Blöcke, nicht „%1“</translation>
    </message>
    <message>
        <source>a mask holds at most %1 conditions</source>
        <translation>eine Maske hat höchstens %1 Bedingungen</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>die Zwischenablage</translation>
    </message>
    <message>
        <source>Limits the cells that later steps may change, as in: slope 45 90 and not underwater.</source>
        <translation>Begrenzt, welche Zellen spätere Schritte ändern dürfen, etwa: slope 45 90 and not underwater.</translation>
    </message>
    <message>
        <source>Fills the selection with a tile, or a pattern such as noise(3*rock,dirt).</source>
        <translation>Füllt die Auswahl mit einem Block oder einem Muster wie noise(3*rock,dirt).</translation>
    </message>
    <message>
        <source>this pattern holds at most %1 tiles</source>
        <translation>dieses Muster hat höchstens %1 Blöcke</translation>
    </message>
</context>
<context>
    <name>Drag</name>
    <message>
        <source>Release: finish · Esc: cancel</source>
        <translation>Loslassen: fertig · Esc: abbrechen</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Wird exportiert</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>„%1“ gespeichert</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import Height Map</source>
        <translation>Höhenkarte importieren</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>„%1“ konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Reading the image</source>
        <translation>Bild wird gelesen</translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation>Auswahl exportieren</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>The web page could not be exported.</source>
        <translation>Die Webseite konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Export Web Page</source>
        <translation>Webseite exportieren</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>The clipboard does not hold a recipe.</source>
        <translation>Die Zwischenablage enthält kein Rezept.</translation>
    </message>
    <message>
        <source>This image uses less than a sixteenth of the range from black to white, so its land would be almost flat. Stretch it, so that its darkest pixel is the floor and its brightest the top?</source>
        <translation>Dieses Bild nutzt weniger als ein Sechzehntel des Bereichs von Schwarz bis Weiß, sein Land wäre also fast flach. So strecken, dass sein dunkelstes Pixel ganz unten und sein hellstes ganz oben liegt?</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Keep It Flat</source>
        <translation>Flach lassen</translation>
    </message>
    <message>
        <source>The recipe is on the clipboard.</source>
        <translation>Das Rezept ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>With the Backup Replaced %1</source>
        <translation>Mit der am %1 ersetzten Sicherung</translation>
    </message>
    <message>
        <source>Import Block Definitions</source>
        <translation>Blockdefinitionen importieren</translation>
    </message>
    <message>
        <source>Block definitions</source>
        <translation>Blockdefinitionen</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) defined.</source>
        <translation>
            <numerusform>%n Block definiert.</numerusform>
            <numerusform>%n Blöcke definiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Block Definitions</source>
        <translation>Blockdefinitionen exportieren</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Levels (%1)</source>
        <translation>Level (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Saving the level</source>
        <translation>Level wird gespeichert</translation>
    </message>
    <message>
        <source>The format of “%1” cannot hold everything. This would be changed or left out:</source>
        <translation>Das Format von „%1“ kann nicht alles aufnehmen. Dies würde geändert oder weggelassen:</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Save as .cw…</source>
        <translation>Als .cw speichern…</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Recolour joined blocks</source>
        <translation>Verbundene Blöcke umfärben</translation>
    </message>
    <message>
        <source>Pour into a hollow</source>
        <translation>In eine Mulde gießen</translation>
    </message>
    <message>
        <source>The fill stops this many blocks from where you click.</source>
        <translation>Die Füllung endet so viele Blöcke vom Klick entfernt.</translation>
    </message>
    <message>
        <source>Left: fill · Shift: erase the joined blocks</source>
        <translation>Links: füllen · Umschalt: verbundene Blöcke löschen</translation>
    </message>
</context>
<context>
    <name>FloatingPaste</name>
    <message>
        <source>Turning the paste</source>
        <translation>Eingefügtes wird gedreht</translation>
    </message>
    <message>
        <source>Put Down the Rest</source>
        <translation>Den Rest absetzen</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Editing</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Playtesting</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>Linke Taste</translation>
    </message>
    <message>
        <source>Use the tool. With Shift, its opposite. With Alt, pick the tile.</source>
        <translation>Werkzeug anwenden. Mit Umschalt sein Gegenteil. Mit Alt den Block aufnehmen.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Rechte Taste</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Abbauen</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>Mittlere Taste</translation>
    </message>
    <message>
        <source>Orbit. With Shift, pan.</source>
        <translation>Umkreisen. Mit Umschalt schwenken.</translation>
    </message>
    <message>
        <source>Pick the tile</source>
        <translation>Block aufnehmen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom. With Ctrl, size the brush.</source>
        <translation>Zoomen. Mit Strg die Pinselgröße.</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Nächster Block</translation>
    </message>
    <message>
        <source>Arrows, + and -</source>
        <translation>Pfeile, + und -</translation>
    </message>
    <message>
        <source>Orbit and zoom. With Shift, the arrows pan.</source>
        <translation>Umkreisen und zoomen. Mit Umschalt schwenken die Pfeile.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 bis 9</translation>
    </message>
    <message>
        <source>Hotbar</source>
        <translation>Schnellleiste</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Start oder Pause</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Playtest from the spawn. With Shift, from the pointer.</source>
        <translation>Probespiel ab dem Startpunkt. Mit Umschalt ab dem Zeiger.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Keep the changes and save</source>
        <translation>Änderungen behalten und speichern</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>About Loam</source>
        <translation>Über Loam</translation>
    </message>
    <message>
        <source>Loam %1

A world editor for Minecraft rd-20090515 and the Classic games that followed. It is free software under the MIT licence, and is not affiliated with Mojang or Microsoft.</source>
        <translation>Loam %1

Ein Welteditor für Minecraft rd-20090515 und die folgenden Classic-Versionen. Er ist freie Software unter der MIT-Lizenz und steht in keiner Verbindung zu Mojang oder Microsoft.</translation>
    </message>
    <message>
        <source>Click for a menu. Hold to look, and fly with %1, Space and Shift. With Ctrl, as the middle button.</source>
        <translation>Ein Klick öffnet ein Menü. Halten zum Umsehen, und fliegen mit %1, Leertaste und Umschalt. Mit Strg wie die mittlere Taste.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Drag to paint, and with Shift to erase. %1 undoes anything.</source>
        <translation>Ziehen malt, mit Umschalt radiert es. %1 macht alles rückgängig.</translation>
    </message>
    <message>
        <source>Move a slider in the Terrain dock, and the land follows. What you have built is spared.</source>
        <translation>Das Land folgt den Reglern unter „Gelände“. Was schon gebaut ist, bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 runs the world, and %2 puts you in it. %3 finds everything else.</source>
        <translation>%1 lässt die Welt laufen, und %2 führt hinein. %3 findet alles Weitere.</translation>
    </message>
    <message>
        <source>The wheel zooms. The middle button orbits, as do the arrow keys. Hold the right button to fly with %1.</source>
        <translation>Das Rad zoomt. Die mittlere Taste dreht die Ansicht, ebenso die Pfeiltasten. Halte die rechte Taste, um mit %1 zu fliegen.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the catalogue&apos;s own language, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>Slice</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Slice: hides everything above a height</source>
        <translation>Schnitt: verbirgt alles über einer Höhe</translation>
    </message>
    <message>
        <source>Show all heights</source>
        <translation>Alle Höhen zeigen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptleiste</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>You changed %Ln block(s) in the playtest.</source>
        <translation>
            <numerusform>Im Probespiel wurde %Ln Block geändert.</numerusform>
            <numerusform>Im Probespiel wurden %Ln Blöcke geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level has no recipe. Applying replaces %1 of its blocks, buildings included.</source>
        <translation>Dieses Level hat kein Rezept. Übernehmen ersetzt %1 seiner Blöcke, auch Bauten.</translation>
    </message>
    <message>
        <source>Hold C to Compare</source>
        <translation>C halten: Vergleich</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>This is the terrain as it was.</source>
        <translation>So war das Gelände vorher.</translation>
    </message>
    <message>
        <source>This is a rough preview, and the full one is on its way.</source>
        <translation>Dies ist eine grobe Vorschau; die genaue folgt gleich.</translation>
    </message>
    <message>
        <source>This terrain is only a preview until you apply it.</source>
        <translation>Dieses Gelände ist nur eine Vorschau, bis du es übernimmst.</translation>
    </message>
    <message>
        <source>Choose the JSON…</source>
        <translation>JSON wählen…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Nothing defines the custom blocks %1. A server keeps that in its “blockdefs” folder.</source>
        <translation>Die eigenen Blöcke %1 sind nirgends definiert. Ein Server speichert das in seinem Ordner „blockdefs“.</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Anfügen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Umfärben</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Paints this far above the ground: a lifted disc makes a roof.</source>
        <translation>Malt so weit über dem Boden: eine angehobene Scheibe ergibt ein Dach.</translation>
    </message>
    <message>
        <source>Left: erase · Shift: add · Alt: pick the tile</source>
        <translation>Links: radieren · Umschalt: anfügen · Alt: Block aufnehmen</translation>
    </message>
    <message>
        <source>Left: paint · Shift: erase · Alt: pick the tile</source>
        <translation>Links: malen · Umschalt: radieren · Alt: Block aufnehmen</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>How much of the radius thins out toward the edge.</source>
        <translation>Wie viel des Radius zum Rand hin ausdünnt.</translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Rotate (R)</source>
        <translation>Drehen (R)</translation>
    </message>
    <message>
        <source>Flip along x (X)</source>
        <translation>Entlang x spiegeln (X)</translation>
    </message>
    <message>
        <source>Flip upside down (Y)</source>
        <translation>Auf den Kopf stellen (Y)</translation>
    </message>
    <message>
        <source>Flip along z (Z)</source>
        <translation>Entlang z spiegeln (Z)</translation>
    </message>
    <message>
        <source>With its air</source>
        <translation>Mit Luft</translation>
    </message>
    <message>
        <source>Put Down</source>
        <translation>Absetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Left: position · Arrows, Page Up, Page Down: nudge · R: rotate · Enter: put down · Esc: cancel</source>
        <translation>Links: platzieren · Pfeile, Bild↑↓: rücken · R: drehen · Eingabe: absetzen · Esc: abbrechen</translation>
    </message>
</context>
<context>
    <name>PendingPlaytest</name>
    <message numerus="yes">
        <source>Keep the %Ln block(s) that you changed in the last playtest?</source>
        <translation>
            <numerusform>Den %Ln im letzten Probespiel geänderten Block behalten?</numerusform>
            <numerusform>Die %Ln im letzten Probespiel geänderten Blöcke behalten?</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard the blocks that you changed in the playtest?</source>
        <translation>Die Blöcke verwerfen, die du im Spieltest geändert hast?</translation>
    </message>
</context>
<context>
    <name>PickTool</name>
    <message>
        <source>Takes a block&apos;s tile in hand, and goes back to your tool.</source>
        <translation>Nimmt einen Block in die Hand und kehrt zu deinem Werkzeug zurück.</translation>
    </message>
    <message>
        <source>Left: pick the tile · Shift: add it to the mix</source>
        <translation>Links: Block aufnehmen · Umschalt: zur Mischung hinzufügen</translation>
    </message>
</context>
<context>
    <name>PortalTool</name>
    <message>
        <source>What to place</source>
        <translation>Was gesetzt wird</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>As a solid block</source>
        <translation>Als fester Block</translation>
    </message>
    <message>
        <source>Drag: from a new portal to its exit · Shift: put the chosen one&apos;s exit here</source>
        <translation>Ziehen: vom neuen Portal zum Ausgang · Umschalt: Ausgang des gewählten hierher</translation>
    </message>
    <message>
        <source>Left: place a message, or choose one</source>
        <translation>Links: Nachricht setzen oder wählen</translation>
    </message>
    <message>
        <source>Drag: a zone between two blocks</source>
        <translation>Ziehen: Zone zwischen zwei Blöcken</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
</context>
<context>
    <name>Portals</name>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Mausempfindlichkeit</translation>
    </message>
    <message>
        <source>Flying speed</source>
        <translation>Flugtempo</translation>
    </message>
    <message>
        <source>Field of view in a playtest</source>
        <translation>Sichtfeld im Probespiel</translation>
    </message>
    <message>
        <source>Invert up and down</source>
        <translation>Oben und unten umkehren</translation>
    </message>
    <message>
        <source>Invert the zoom</source>
        <translation>Zoom umkehren</translation>
    </message>
    <message>
        <source>Drag to look, instead of capturing the pointer</source>
        <translation>Zum Umsehen ziehen, statt den Zeiger einzufangen</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Gitternetze</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Loam next starts. Translations are model-translated.</source>
        <translation>Die Sprache wechselt beim nächsten Start. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>PreviewQuestion</name>
    <message>
        <source>Apply the Preview</source>
        <translation>Vorschau übernehmen</translation>
    </message>
    <message>
        <source>Drop the Preview</source>
        <translation>Vorschau verwerfen</translation>
    </message>
    <message>
        <source>The terrain that you see is a preview, and applying it replaces blocks that no recipe made. Drop it and go on with the level as it was, or apply it?</source>
        <translation>Das Gelände, das du siehst, ist eine Vorschau, und sie zu übernehmen ersetzt Blöcke, die aus keinem Rezept stammen. Verwerfen und mit dem Level weitermachen, wie es war, oder übernehmen?</translation>
    </message>
    <message>
        <source>The terrain that you see is a preview. Apply it before saving, or drop it and save the terrain as it was?</source>
        <translation>Das gezeigte Gelände ist eine Vorschau. Vor dem Speichern übernehmen, oder verwerfen und das bisherige Gelände speichern?</translation>
    </message>
</context>
<context>
    <name>PropertiesDialog</name>
    <message>
        <source>Counting the tiles</source>
        <translation>Blöcke werden gezählt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Spawn (head)</source>
        <translation>Startpunkt (Kopf)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Level Properties</source>
        <translation>Level-Eigenschaften</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Opening the level</source>
        <translation>Level wird geöffnet</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>„%1“ konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Loam can try to recover the part that is readable. The file itself is left alone.</source>
        <translation>Loam kann versuchen, den lesbaren Teil zu retten. Die Datei selbst bleibt unberührt.</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Retten</translation>
    </message>
</context>
<context>
    <name>RestoreTool</name>
    <message>
        <source>Left: restore the blocks of the compared file</source>
        <translation>Links: Blöcke der verglichenen Datei wiederherstellen</translation>
    </message>
</context>
<context>
    <name>ScatterTool</name>
    <message>
        <source>Where it survives</source>
        <translation>Wo es überlebt</translation>
    </message>
    <message>
        <source>What to scatter</source>
        <translation>Was gestreut wird</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Büsche</translation>
    </message>
    <message>
        <source>Tile in hand</source>
        <translation>Block in der Hand</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Left: scatter · Shift: remove</source>
        <translation>Links: streuen · Umschalt: entfernen</translation>
    </message>
</context>
<context>
    <name>SculptTool</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Heben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Senken</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Roughen</source>
        <translation>Aufrauen</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Abfall</translation>
    </message>
    <message>
        <source>Left: raise · Shift: lower</source>
        <translation>Links: heben · Umschalt: senken</translation>
    </message>
    <message>
        <source>Left: lower · Shift: raise</source>
        <translation>Links: senken · Umschalt: heben</translation>
    </message>
    <message>
        <source>Left: smooth · Shift: roughen</source>
        <translation>Links: glätten · Umschalt: aufrauen</translation>
    </message>
    <message>
        <source>Left: flatten to the height where you press · Shift: smooth</source>
        <translation>Links: auf die angeklickte Höhe einebnen · Umschalt: glätten</translation>
    </message>
    <message>
        <source>Left: roughen · Shift: smooth</source>
        <translation>Links: aufrauen · Umschalt: glätten</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Wheel: height · Release: finish · Esc: cancel</source>
        <translation>Rad: Höhe · Loslassen: fertig · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Joined blocks of a tile</source>
        <translation>Verbundene Blöcke einer Art</translation>
    </message>
    <message>
        <source>Left: select the joined blocks · Esc: select nothing</source>
        <translation>Links: verbundene Blöcke wählen · Esc: nichts wählen</translation>
    </message>
    <message>
        <source>Drag: select a box · Drag a handle: move that face · Shift: extend</source>
        <translation>Ziehen: Quader wählen · Griff ziehen: Seite verschieben · Umschalt: erweitern</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Wheel: height · Release: finish · Esc: cancel</source>
        <translation>Rad: Höhe · Loslassen: fertig · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The wheel changes it while you drag.</source>
        <translation>Das Rad ändert sie während des Ziehens.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Hohl</translation>
    </message>
    <message>
        <source>Drag: draw the shape · Shift: carve it out</source>
        <translation>Ziehen: Form zeichnen · Umschalt: herausschneiden</translation>
    </message>
</context>
<context>
    <name>SpawnTool</name>
    <message>
        <source>Where a playtest starts, and which way the player faces.</source>
        <translation>Wo ein Probespiel beginnt, und wohin man blickt.</translation>
    </message>
    <message>
        <source>Drag: move the spawn · Drag its arrow, or with Shift: turn it</source>
        <translation>Ziehen: Startpunkt verschieben · Am Pfeil oder mit Umschalt: drehen</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Unknown tile %1</source>
        <translation>Unbekannter Block %1</translation>
    </message>
</context>
<context>
    <name>TileCountList</name>
    <message>
        <source>Tile counts</source>
        <translation>Anzahl der Blöcke</translation>
    </message>
</context>
<context>
    <name>TileMenu</name>
    <message>
        <source>Take in Hand</source>
        <translation>In die Hand nehmen</translation>
    </message>
    <message>
        <source>Add to the Mix</source>
        <translation>Zur Mischung hinzufügen</translation>
    </message>
    <message>
        <source>Put in the Hotbar</source>
        <translation>In die Schnellleiste legen</translation>
    </message>
    <message>
        <source>Fill the Selection with It</source>
        <translation>Auswahl damit füllen</translation>
    </message>
    <message>
        <source>Replace It in the Selection with the Tile in Hand</source>
        <translation>In der Auswahl durch den Block in der Hand ersetzen</translation>
    </message>
    <message>
        <source>Let Tools Change Only This Tile</source>
        <translation>Werkzeuge nur diesen Block ändern lassen</translation>
    </message>
    <message>
        <source>Copy Its Word for Steps</source>
        <translation>Sein Wort für Schritte kopieren</translation>
    </message>
    <message>
        <source>Edit It, or Make New Blocks from It</source>
        <translation>Bearbeiten oder neue Blöcke daraus machen</translation>
    </message>
</context>
<context>
    <name>ZombieTool</name>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>With 0 a click places one. A wider brush scatters them as you drag.</source>
        <translation>Bei 0 setzt ein Klick einen. Ein breiterer Pinsel verteilt sie beim Ziehen.</translation>
    </message>
    <message>
        <source>Left: place zombies · Drag a zombie: select and move it · Shift: remove</source>
        <translation>Links: Zombies setzen · Zombie ziehen: wählen und verschieben · Umschalt: entfernen</translation>
    </message>
</context>
<context>
    <name>loam::ActionSet</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>loam::Application</name>
    <message>
        <source>A world editor for Minecraft rd-20090515 and Classic.</source>
        <translation>Ein Welteditor für Minecraft rd-20090515 und Classic.</translation>
    </message>
    <message>
        <source>The level to open.</source>
        <translation>Das zu öffnende Level.</translation>
    </message>
    <message>
        <source>Loam needs OpenGL 3.3, which the graphics driver does not offer. Update the driver, or install Mesa&apos;s. The command line, loam-cli, works without it.</source>
        <translation>Loam braucht OpenGL 3.3, das der Grafiktreiber nicht bietet. Bitte den Treiber aktualisieren oder den von Mesa installieren. Die Befehlszeile loam-cli kommt ohne aus.</translation>
    </message>
    <message>
        <source>Loam needs a display. The command line, loam-cli, works without one.</source>
        <translation>Loam braucht einen Bildschirm. Die Befehlszeile loam-cli kommt ohne aus.</translation>
    </message>
</context>
<context>
    <name>loam::Autosave</name>
    <message>
        <source>Your work cannot be kept for recovery after a crash. %1</source>
        <translation>Die Arbeit kann nicht für einen Absturz gesichert werden. %1</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written.</source>
        <translation>In den Ordner „%1“ kann nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>loam::BlockPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Makes a new block like this one.</source>
        <translation>Erzeugt einen neuen Block wie diesen.</translation>
    </message>
    <message>
        <source>Slabs</source>
        <translation>Platten</translation>
    </message>
    <message>
        <source>Makes its lower and its upper half.</source>
        <translation>Erzeugt seine untere und obere Hälfte.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Makes its four upright halves.</source>
        <translation>Erzeugt seine vier aufrechten Hälften.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Makes its eight steps, each half as high and half as deep.</source>
        <translation>Erzeugt seine acht Stufen, jede halb so hoch und halb so tief.</translation>
    </message>
    <message>
        <source>Redefine It for This Level</source>
        <translation>Für dieses Level neu definieren</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The texture of all faces</source>
        <translation>Die Textur aller Seiten</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>The top&apos;s texture</source>
        <translation>Die Textur der Oberseite</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>The bottom&apos;s texture</source>
        <translation>Die Textur der Unterseite</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>The texture toward -z</source>
        <translation>Die Textur nach -z</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>The texture toward +x, and of a sprite</source>
        <translation>Die Textur nach +x und die eines Sprites</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>The texture toward +z</source>
        <translation>Die Textur nach +z</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>The texture toward -x</source>
        <translation>Die Textur nach -x</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>How the clear parts of its textures are drawn.</source>
        <translation>Wie die durchsichtigen Teile der Texturen gezeichnet werden.</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Undurchsichtig</translation>
    </message>
    <message>
        <source>Cut out, like glass</source>
        <translation>Ausgespart, wie Glas</translation>
    </message>
    <message>
        <source>Cut out, like leaves</source>
        <translation>Ausgespart, wie Laub</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Durchscheinend</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Unsichtbar</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Multiplies its textures. ClassiCube takes the fog&apos;s colour for it, if the name has a #.</source>
        <translation>Multipliziert die Texturen. ClassiCube nimmt dafür die Nebelfarbe, wenn der Name ein # enthält.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>With more than 0 it is never in shadow.</source>
        <translation>Bei mehr als 0 liegt er nie im Schatten.</translation>
    </message>
    <message>
        <source>Casts a shadow</source>
        <translation>Wirft Schatten</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Two crossed pictures, like a flower.</source>
        <translation>Zwei gekreuzte Bilder, wie bei einer Blume.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>x, y and z, in sixteenths of a block. What reaches out of the block is drawn, but stops nobody.</source>
        <translation>x, y und z in Sechzehnteln eines Blocks. Was über den Block hinausragt, wird gezeichnet, hält aber niemanden auf.</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Collide</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>What it does to a player.</source>
        <translation>Wie er auf einen Spieler wirkt.</translation>
    </message>
    <message>
        <source>Walk through</source>
        <translation>Durchgehbar</translation>
    </message>
    <message>
        <source>Swim through</source>
        <translation>Durchschwimmbar</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Slippery ice</source>
        <translation>Glattes Eis</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Of a player on it or in it.</source>
        <translation>Eines Spielers darauf oder darin.</translation>
    </message>
    <message>
        <source>Fog inside</source>
        <translation>Nebel innen</translation>
    </message>
    <message>
        <source>How thick the fog is for a player whose head is in it. Water has 12, and lava 229.</source>
        <translation>Wie dicht der Nebel für einen Spieler ist, dessen Kopf darin steckt. Wasser hat 12, Lava 229.</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>Nebelfarbe</translation>
    </message>
    <message>
        <source>It is the same as the tint, if there is one.</source>
        <translation>Sie ist dieselbe wie die Tönung, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>What clients and formats without custom blocks show in its place.</source>
        <translation>Was Clients und Formate ohne eigene Blöcke stattdessen zeigen.</translation>
    </message>
    <message>
        <source>Remove the Definition</source>
        <translation>Definition entfernen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message numerus="yes">
        <source>%n new block(s) in the Tiles dock.</source>
        <translation>
            <numerusform>%n neuer Block steht zur Auswahl.</numerusform>
            <numerusform>%n neue Blöcke stehen zur Auswahl.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has those already.</source>
        <translation>Das Level hat diese schon.</translation>
    </message>
    <message>
        <source>This is not a custom block. Duplicate it to make one.</source>
        <translation>Dies ist kein eigener Block. Eine Kopie davon ist einer.</translation>
    </message>
</context>
<context>
    <name>loam::BlockPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Drag to turn the block. Drag a handle to move that side of its box.</source>
        <translation>Ziehen dreht den Block. Ein Griff verschiebt die jeweilige Seite seines Quaders.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
</context>
<context>
    <name>loam::BrushTool</name>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The keys [ and ] change it too, as do Ctrl and the wheel.</source>
        <translation>Auch die Tasten [ und ] sowie Strg und das Rad ändern ihn.</translation>
    </message>
</context>
<context>
    <name>loam::CensusChart</name>
    <message>
        <source>Counts over ticks</source>
        <translation>Anzahl über die Ticks</translation>
    </message>
    <message>
        <source>Play the world to chart its grass, dirt, bushes and zombies.</source>
        <translation>Sobald die Welt läuft, zeigt sich hier der Verlauf von Gras, Erde, Büschen und Zombies.</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Büsche</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombies</translation>
    </message>
</context>
<context>
    <name>loam::ColourField</name>
    <message>
        <source>Back to the default</source>
        <translation>Zurück zum Standard</translation>
    </message>
</context>
<context>
    <name>loam::CommandPalette</name>
    <message>
        <source>Action or step</source>
        <translation>Aktion oder Schritt</translation>
    </message>
    <message>
        <source>Search actions, or type a step such as: fill rock</source>
        <translation>Aktionen suchen oder einen Schritt eingeben, etwa: fill rock</translation>
    </message>
    <message>
        <source>Enter runs · Tab completes · Esc closes</source>
        <translation>Eingabe führt aus · Tab ergänzt · Esc schließt</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>No action or step goes by that name.</source>
        <translation>Keine Aktion und kein Schritt heißt so.</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>zuletzt</translation>
    </message>
</context>
<context>
    <name>loam::ComparePanel</name>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Changed places</source>
        <translation>Geänderte Stellen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>A click selects a place and goes there.</source>
        <translation>Ein Klick wählt eine Stelle aus und führt dorthin.</translation>
    </message>
    <message>
        <source>Comparing with “%1”…</source>
        <translation>Vergleich mit „%1“ …</translation>
    </message>
    <message>
        <source>Choose a file or a backup under File &gt; Compare.</source>
        <translation>Wähle unter Datei &gt; Vergleichen eine Datei oder eine Sicherung.</translation>
    </message>
    <message>
        <source>The blocks are the same as in “%1”.</source>
        <translation>Die Blöcke sind dieselben wie in „%1“.</translation>
    </message>
    <message>
        <source>This has changed since “%1”:</source>
        <translation>Das hat sich seit „%1“ geändert:</translation>
    </message>
    <message>
        <source>The other level&apos;s size is %1.</source>
        <translation>Das andere Level hat die Größe %1.</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
</context>
<context>
    <name>loam::ConditionRow</name>
    <message>
        <source>And, or</source>
        <translation>Und, oder</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>Is, is not</source>
        <translation>Ist, ist nicht</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>one of</source>
        <translation>eines von</translation>
    </message>
    <message>
        <source>air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>exposed</source>
        <translation>freiliegend</translation>
    </message>
    <message>
        <source>at heights</source>
        <translation>in Höhe</translation>
    </message>
    <message>
        <source>in the selection</source>
        <translation>in der Auswahl</translation>
    </message>
    <message>
        <source>on a slope of</source>
        <translation>am Hang von</translation>
    </message>
    <message>
        <source>in patches</source>
        <translation>in Flecken</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>neben</translation>
    </message>
    <message>
        <source>on top of</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>under water</source>
        <translation>unter Wasser</translation>
    </message>
    <message>
        <source>in sunlight</source>
        <translation>in der Sonne</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>offen nach</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Tiefstwert</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>loam::Docks</name>
    <message>
        <source>Tiles</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombies</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
</context>
<context>
    <name>loam::EditMode</name>
    <message>
        <source>%1 · Middle: orbit · Right: fly</source>
        <translation>%1 · Mitte: umkreisen · Rechts: fliegen</translation>
    </message>
    <message>
        <source>Mouse: look · %1: fly · Space: up · Shift: down</source>
        <translation>Maus: umsehen · %1: fliegen · Leertaste: hoch · Umschalt: runter</translation>
    </message>
</context>
<context>
    <name>loam::EnvironmentPanel</name>
    <message>
        <source>Classic&apos;s sky and ocean</source>
        <translation>Himmel und Ozean von Classic</translation>
    </message>
    <message>
        <source>Without them, the level has the plain sky and the void of 2009.</source>
        <translation>Ohne sie hat das Level den schlichten Himmel und die Leere von 2009.</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The block that lies around the level, as far as the horizon.</source>
        <translation>Der Block, der das Level bis zum Horizont umgibt.</translation>
    </message>
    <message>
        <source>The first height above the ocean.</source>
        <translation>Die erste Höhe über dem Ozean.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>The block of the ground under that, and of the level&apos;s sides and floor.</source>
        <translation>Der Block des Bodens darunter sowie der Seiten und des Grundes des Levels.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>The height of that ground, from the ocean&apos;s level.</source>
        <translation>Die Höhe dieses Bodens, vom Meeresspiegel aus.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>The height of the clouds.</source>
        <translation>Die Höhe der Wolken.</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>Sonnig</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>It falls around the camera, and moves while the world runs.</source>
        <translation>Es fällt rund um die Kamera und bewegt sich, solange die Welt läuft.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>How far players can see, in blocks. 0 leaves it to each of them.</source>
        <translation>Wie weit Spieler sehen, in Blöcken. Bei 0 entscheidet jeder selbst.</translation>
    </message>
    <message>
        <source>Show that fog while editing</source>
        <translation>Diesen Nebel beim Bearbeiten zeigen</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>Zurück zum Standard</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>The file that Loam draws this level with.</source>
        <translation>Die Datei, mit der Loam dieses Level zeichnet.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Where players&apos; clients fetch the pack. Loam never opens it: download the pack yourself, and load it here.</source>
        <translation>Von dort holen die Clients der Spieler das Paket. Loam öffnet die Adresse nie: bitte das Paket selbst herunterladen und hier laden.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
</context>
<context>
    <name>loam::Files</name>
    <message>
        <source>Saving… %1%</source>
        <translation>Wird gespeichert… %1 %</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>The recovery file “%1” could not be read.</source>
        <translation>Die Wiederherstellungsdatei „%1“ konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Reading recovered work</source>
        <translation>Gesicherte Arbeit wird gelesen</translation>
    </message>
    <message>
        <source>Loam did not close properly, and “%1” had changes that were not saved. They are from %2.</source>
        <translation>Loam wurde nicht richtig beendet, und „%1“ hatte ungespeicherte Änderungen. Ihr Stand: %2.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Level speichern</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was opened or saved here.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, seit es hier geöffnet oder gespeichert wurde.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Saving the level</source>
        <translation>Level wird gespeichert</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>„%1“ gespeichert</translation>
    </message>
    <message>
        <source>Saved “%1”, but the version before it could not be backed up</source>
        <translation>„%1“ gespeichert, aber die vorige Fassung konnte nicht gesichert werden</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>„%1“ hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>%1, replaced %2</source>
        <translation>%1, ersetzt am %2</translation>
    </message>
    <message>
        <source>If the server is running, unload this level there first, with “/unload %1”. For its main level, stop the server. Otherwise it will write its own copy over yours.</source>
        <translation>Falls der Server läuft, muss dieses Level dort zuerst mit „/unload %1“ entladen werden. Für sein Hauptlevel muss er angehalten werden. Sonst überschreibt er diese Fassung mit seiner eigenen.</translation>
    </message>
</context>
<context>
    <name>loam::HistoryList</name>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln older step(s) dropped</source>
        <translation>
            <numerusform>%Ln älterer Schritt entfernt</numerusform>
            <numerusform>%Ln ältere Schritte entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2 steps)</source>
        <translation>%1 (%2 Schritte)</translation>
    </message>
</context>
<context>
    <name>loam::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>loam::HotbarRow</name>
    <message>
        <source>Free: takes the tile in hand</source>
        <translation>Frei: nimmt den Block in der Hand</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>loam::MainWindow</name>
    <message>
        <source>The graphics driver cannot draw the level.

%1</source>
        <translation>Der Grafiktreiber kann das Level nicht zeichnen.

%1</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Ein anderes Programm hat „%1“ geändert.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>P&amp;ause</translation>
    </message>
</context>
<context>
    <name>loam::MapPanel</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>loam::MaskButton</name>
    <message>
        <source>Across x</source>
        <translation>Entlang x</translation>
    </message>
    <message>
        <source>Across z</source>
        <translation>Entlang z</translation>
    </message>
    <message>
        <source>Tools may change</source>
        <translation>Werkzeuge dürfen ändern</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Turn All Off</source>
        <translation>Alles ausschalten</translation>
    </message>
    <message>
        <source>Limit what tools change, or mirror it</source>
        <translation>Begrenzen oder spiegeln, was Werkzeuge ändern</translation>
    </message>
    <message>
        <source>Mask on</source>
        <translation>Maske an</translation>
    </message>
    <message>
        <source>Mirror on</source>
        <translation>Spiegel an</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
</context>
<context>
    <name>loam::MaskEditor</name>
    <message>
        <source>Steep</source>
        <translation>Steil</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>Freiliegend</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Seabed</source>
        <translation>Meeresgrund</translation>
    </message>
    <message>
        <source>In the shade</source>
        <translation>Im Schatten</translation>
    </message>
    <message>
        <source>Add a Condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>The mask as text</source>
        <translation>Die Maske als Text</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>A section through the middle of the selection, or of the level. Tools may change what is bright.</source>
        <translation>Ein Schnitt durch die Mitte der Auswahl oder des Levels. Was hell ist, dürfen Werkzeuge ändern.</translation>
    </message>
    <message>
        <source>“And” joins first, so each “or” begins another case.</source>
        <translation>„Und“ bindet zuerst, jedes „oder“ beginnt also einen weiteren Fall.</translation>
    </message>
</context>
<context>
    <name>loam::PatternEditor</name>
    <message>
        <source>Weathered stone</source>
        <translation>Verwitterter Stein</translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation>Fußweg</translation>
    </message>
    <message>
        <source>Turf over soil</source>
        <translation>Rasen auf Erde</translation>
    </message>
    <message>
        <source>Banded cliff</source>
        <translation>Gebänderte Klippe</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Flecken</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Karos</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Hold Ctrl and click tiles to add them.</source>
        <translation>Blöcke mit Strg und Klick hinzufügen.</translation>
    </message>
    <message>
        <source>The pattern as text</source>
        <translation>Das Muster als Text</translation>
    </message>
    <message>
        <source>How several tiles are laid out</source>
        <translation>Wie mehrere Blöcke verteilt werden</translation>
    </message>
    <message>
        <source>By height</source>
        <translation>Nach Höhe</translation>
    </message>
    <message>
        <source>Along a drag</source>
        <translation>Entlang des Ziehens</translation>
    </message>
    <message>
        <source>By depth under the surface</source>
        <translation>Nach Tiefe unter der Oberfläche</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Other patches</source>
        <translation>Andere Flecken</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Across x</source>
        <translation>Quer zu x</translation>
    </message>
    <message>
        <source>Across z</source>
        <translation>Quer zu z</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Otherwise the gradient spans what you paint.</source>
        <translation>Sonst erstreckt sich der Verlauf über das Gemalte.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Tiefstwert</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>Blend: add the blocks whose colours lie between these</source>
        <translation>Überblenden: Blöcke ergänzen, deren Farben dazwischen liegen</translation>
    </message>
    <message>
        <source>Parts of %1</source>
        <translation>Anteile von %1</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Reverse the Order</source>
        <translation>Reihenfolge umkehren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>How far a brush goes to reach the last tile</source>
        <translation>Nach welcher Strecke ein Pinsel den letzten Block erreicht</translation>
    </message>
    <message>
        <source>In blocks</source>
        <translation>In Blöcken</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Waagerecht</translation>
    </message>
</context>
<context>
    <name>loam::PlayMode</name>
    <message>
        <source>Paused · Click: go on · Esc: leave</source>
        <translation>Angehalten · Klick: weiter · Esc: verlassen</translation>
    </message>
    <message>
        <source>%1, Space: move · Drag, or I J K L: look · Left: place · Right: break · Esc: leave · Enter: keep and save</source>
        <translation>%1, Leertaste: bewegen · Ziehen oder I J K L: umsehen · Links: setzen · Rechts: abbauen · Esc: verlassen · Eingabe: behalten und speichern</translation>
    </message>
    <message>
        <source>%1, Space: move · Left: place · Right: break · R: respawn · G: zombie · Esc: leave · Enter: keep and save</source>
        <translation>%1, Leertaste: bewegen · Links: setzen · Rechts: abbauen · R: neu starten · G: Zombie · Esc: verlassen · Eingabe: behalten und speichern</translation>
    </message>
</context>
<context>
    <name>loam::PortalsPanel</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Portals, messages and zones</source>
        <translation>Portale, Nachrichten und Zonen</translation>
    </message>
    <message>
        <source>A click chooses one and goes there.</source>
        <translation>Ein Klick wählt einen Eintrag und springt dorthin.</translation>
    </message>
    <message>
        <source>To the level</source>
        <translation>Zum Level</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Dieses</translation>
    </message>
    <message>
        <source>The name of another of the server&apos;s levels, or nothing for this one.</source>
        <translation>Der Name eines anderen Levels des Servers, oder nichts für dieses.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Where the player&apos;s feet arrive.</source>
        <translation>Wo die Füße des Spielers ankommen.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The server shows it in the chat. There &amp; starts a colour, @p is the player&apos;s name, and a / in front makes it a command.</source>
        <translation>Der Server zeigt ihn im Chat. Dort beginnt &amp; eine Farbe, @p ist der Name des Spielers, und ein / am Anfang macht ihn zum Befehl.</translation>
    </message>
    <message>
        <source>Where a portal of that other level puts the player&apos;s feet.</source>
        <translation>Wohin ein Portal jenes anderen Levels die Füße des Spielers bringt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the server&apos;s commands call it.</source>
        <translation>Wie die Befehle des Servers sie nennen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Both corners are inside it.</source>
        <translation>Beide Ecken gehören dazu.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Builders</source>
        <translation>Erbauer</translation>
    </message>
    <message>
        <source>Advanced builders</source>
        <translation>Fortgeschrittene Erbauer</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Administrators</source>
        <translation>Administratoren</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>The lowest of the server&apos;s usual ranks that may build in it.</source>
        <translation>Der niedrigste der üblichen Ränge des Servers, der darin bauen darf.</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Sichtbar als</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Nicht sichtbar</translation>
    </message>
    <message>
        <source>The colour of the faint box that players see.</source>
        <translation>Die Farbe des blassen Quaders, den Spieler sehen.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed. Click on the others in the level.</source>
        <translation>Nur die ersten %L1 stehen in der Liste. Die übrigen lassen sich im Level anklicken.</translation>
    </message>
    <message>
        <source>These work on an MCGalaxy server. A .cw keeps them, and so does a .lvl in a server&apos;s “levels” folder.</source>
        <translation>Diese wirken auf einem MCGalaxy-Server. Eine .cw behält sie, ebenso eine .lvl im Ordner „levels“ eines Servers.</translation>
    </message>
    <message>
        <source>May build</source>
        <translation>Bauen dürfen</translation>
    </message>
</context>
<context>
    <name>loam::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Replace your preset “%1”?</source>
        <translation>Die eigene Vorlage „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save as a Preset…</source>
        <translation>Als Vorlage speichern…</translation>
    </message>
    <message>
        <source>Remove This Preset</source>
        <translation>Diese Vorlage entfernen</translation>
    </message>
</context>
<context>
    <name>loam::SeedGallery</name>
    <message>
        <source>Show other seeds</source>
        <translation>Andere Seeds zeigen</translation>
    </message>
    <message>
        <source>Take seed %1</source>
        <translation>Seed %1 nehmen</translation>
    </message>
</context>
<context>
    <name>loam::SelectionPanel</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The lowest corner: x, y and z.</source>
        <translation>Die unterste Ecke: x, y und z.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The highest corner, which is included.</source>
        <translation>Die oberste Ecke, einschließlich.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replaces the tile that is chosen in the list with the tile in hand.</source>
        <translation>Ersetzt den in der Liste gewählten Block durch den in der Hand.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Aushöhlen</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Move the blocks</source>
        <translation>Blöcke verschieben</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Repeat them, or extend the level</source>
        <translation>Wiederholen oder Level erweitern</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Copies, or blocks</source>
        <translation>Kopien oder Blöcke</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Erweitern</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
</context>
<context>
    <name>loam::Session</name>
    <message>
        <source>This step needs %1 of history, and the budget is %2. If you go on, neither it nor any step before it can be undone.</source>
        <translation>Dieser Schritt braucht %1 Verlauf, das Budget ist %2. Danach lassen sich weder er noch frühere Schritte rückgängig machen.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Wird rückgängig gemacht</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Wird wiederholt</translation>
    </message>
    <message>
        <source>Moving through the history</source>
        <translation>Sprung im Verlauf</translation>
    </message>
    <message>
        <source>Resetting the simulation</source>
        <translation>Simulation wird zurückgesetzt</translation>
    </message>
</context>
<context>
    <name>loam::ShortcutEditor</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>The keys 1 to 9 belong to the hotbar.</source>
        <translation>Die Tasten 1 bis 9 gehören der Schnellleiste.</translation>
    </message>
    <message>
        <source>%1 was in use, and has been taken from “%2”.</source>
        <translation>%1 war belegt und wurde „%2“ entzogen.</translation>
    </message>
</context>
<context>
    <name>loam::SimulationPanel</name>
    <message>
        <source>Tick rate</source>
        <translation>Tickrate</translation>
    </message>
    <message>
        <source>As fast as possible</source>
        <translation>So schnell wie möglich</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Ticks a second. The game makes 20.</source>
        <translation>Ticks je Sekunde. Das Spiel macht 20.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Ticks and frames a second, as they really are.</source>
        <translation>Ticks und Bilder je Sekunde, wie sie wirklich sind.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Steps this many at once.</source>
        <translation>Macht so viele Schritte auf einmal.</translation>
    </message>
    <message>
        <source>Goes back and forth through the ticks since the last edit.</source>
        <translation>Geht in den Ticks seit der letzten Änderung vor und zurück.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Büsche</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombies</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>How many blocks get a random tick, in percent of the game&apos;s one in 400.</source>
        <translation>Wie viele Blöcke einen Zufallstick erhalten, in Prozent des Spiels (einer von 400).</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Decides which blocks get the random ticks, and how new zombies wander.</source>
        <translation>Bestimmt, welche Blöcke Zufallsticks erhalten und wie neue Zombies wandern.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Einblendungen</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>How the player and the zombies walk, jump and fall.</source>
        <translation>Wie Spieler und Zombies gehen, springen und fallen.</translation>
    </message>
    <message>
        <source>For each tick. The game has %L1.</source>
        <translation>Je Tick. Das Spiel hat %L1.</translation>
    </message>
    <message>
        <source>%L1 TPS, %L2 FPS</source>
        <translation>%L1 TPS, %L2 FPS</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
</context>
<context>
    <name>loam::SliderField</name>
    <message>
        <source>Back to %1</source>
        <translation>Zurück auf %1</translation>
    </message>
</context>
<context>
    <name>loam::StatusLine</name>
    <message>
        <source>Tick %1 · %2 TPS · %3 FPS</source>
        <translation>Tick %1 · %2 TPS · %3 FPS</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>im Licht</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>im Schatten</translation>
    </message>
    <message>
        <source>Tick %1 · paused</source>
        <translation>Tick %1 · angehalten</translation>
    </message>
</context>
<context>
    <name>loam::TerrainPanel</name>
    <message>
        <source>Presets and recipes</source>
        <translation>Vorlagen und Rezepte</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>A kind of landscape to start from. It keeps the seed and the size.</source>
        <translation>Eine Landschaft als Ausgangspunkt. Seed und Größe bleiben.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Roll a new seed</source>
        <translation>Neuen Seed würfeln</translation>
    </message>
    <message>
        <source>A number or a word. The same seed always gives the same land.</source>
        <translation>Eine Zahl oder ein Wort. Derselbe Seed ergibt immer dasselbe Land.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width, height and length in blocks. The game&apos;s own size is 256, 64, 256.</source>
        <translation>Breite, Höhe und Länge in Blöcken. Das Spiel hat 256, 64, 256.</translation>
    </message>
    <message>
        <source>The heights that the height map&apos;s black and white stand for.</source>
        <translation>Die Höhen, für die Schwarz und Weiß der Höhenkarte stehen.</translation>
    </message>
    <message>
        <source>Black at</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White at</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>What is replaced</source>
        <translation>Was ersetzt wird</translation>
    </message>
    <message>
        <source>Spare blocks edited by hand</source>
        <translation>Handarbeit verschonen</translation>
    </message>
    <message>
        <source>Only the selection&apos;s columns</source>
        <translation>Nur die Säulen der Auswahl</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>The old ground gives way to the new over this many blocks inside the selection.</source>
        <translation>Über so viele Blöcke innerhalb der Auswahl geht der alte Boden in den neuen über.</translation>
    </message>
    <message>
        <source>No recipe made this level. A change here previews new terrain in its place.</source>
        <translation>Dieses Level stammt aus keinem Rezept. Eine Änderung hier zeigt an seiner Stelle neues Gelände als Vorschau.</translation>
    </message>
</context>
<context>
    <name>loam::TerrainPictures</name>
    <message>
        <source>Pictures of the terrain&apos;s maps</source>
        <translation>Bilder der Geländekarten</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>%1% cut off</source>
        <translation>%1 % gekappt</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>%1% sunk</source>
        <translation>%1 % versunken</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
</context>
<context>
    <name>loam::Textures</name>
    <message>
        <source>The textures in “%1” could not be loaded.</source>
        <translation>Die Texturen in „%1“ konnten nicht geladen werden.</translation>
    </message>
    <message>
        <source>Load Textures</source>
        <translation>Texturen laden</translation>
    </message>
    <message>
        <source>terrain.png, or a texture pack</source>
        <translation>terrain.png oder ein Texturpaket</translation>
    </message>
    <message>
        <source>Loading the textures</source>
        <translation>Texturen werden geladen</translation>
    </message>
    <message>
        <source>This level&apos;s texture pack, “%1”, was not found. Put it beside the level, or choose it under Level &gt; Load Textures for This Level.</source>
        <translation>Das Texturpaket dieses Levels, „%1“, wurde nicht gefunden. Es kann neben dem Level liegen oder unter Level &gt; Texturen für dieses Level laden gewählt werden.</translation>
    </message>
</context>
<context>
    <name>loam::TileGrid</name>
    <message>
        <source>Tiles</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>%1 (id %2). Ctrl and a click mixes tiles.</source>
        <translation>%1 (ID %2). Strg und Klick mischt Blöcke.</translation>
    </message>
    <message>
        <source>The format %1 cannot hold it: it would be saved as %2.</source>
        <translation>Das Format %1 kann ihn nicht aufnehmen: er würde als %2 gespeichert.</translation>
    </message>
</context>
<context>
    <name>loam::TilesPanel</name>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>2009</source>
        <translation>2009</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bau</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Wolle</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Later Minecraft</source>
        <translation>Späteres Minecraft</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>In this level</source>
        <translation>In diesem Level</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Show pictures only</source>
        <translation>Nur Bilder zeigen</translation>
    </message>
</context>
<context>
    <name>loam::Transport</name>
    <message>
        <source>Simulating</source>
        <translation>Wird simuliert</translation>
    </message>
    <message>
        <source>Running until the world has settled</source>
        <translation>Läuft, bis die Welt zur Ruhe kommt</translation>
    </message>
    <message>
        <source>No grass or bush can change any more.</source>
        <translation>Kein Gras und kein Busch kann sich mehr ändern.</translation>
    </message>
</context>
<context>
    <name>loam::Viewport</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>loam::Workbench</name>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>No blocks have been copied.</source>
        <translation>Es wurden keine Blöcke kopiert.</translation>
    </message>
</context>
<context>
    <name>loam::ZombieList</name>
    <message>
        <source>%1, frozen</source>
        <translation>%1, angehalten</translation>
    </message>
    <message>
        <source>Zombie</source>
        <translation>Zombie</translation>
    </message>
</context>
<context>
    <name>loam::ZombiesPanel</name>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Alle weg</translation>
    </message>
    <message>
        <source>Spawn at random</source>
        <translation>Zufällig verteilen</translation>
    </message>
    <message>
        <source>They go inside the selection, if there is one.</source>
        <translation>Gibt es eine Auswahl, landen sie darin.</translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation>Per Klick setzen</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombies</translation>
    </message>
    <message numerus="yes">
        <source>%Ln zombie(s)</source>
        <translation>
            <numerusform>%Ln Zombie</numerusform>
            <numerusform>%Ln Zombies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fell off the world</source>
        <translation>
            <numerusform>%Ln ist aus der Welt gefallen</numerusform>
            <numerusform>%Ln sind aus der Welt gefallen</numerusform>
        </translation>
    </message>
</context>
</TS>
