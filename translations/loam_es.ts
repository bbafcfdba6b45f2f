<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Import as a Paste…</source>
        <translation>&amp;Importar para pegar…</translation>
    </message>
    <message>
        <source>Export &amp;Selection…</source>
        <translation>Exportar &amp;selección…</translation>
    </message>
    <message>
        <source>Export &amp;Top View…</source>
        <translation>Exportar vista s&amp;uperior…</translation>
    </message>
    <message>
        <source>Export &amp;Isometric View…</source>
        <translation>Exportar vista &amp;isométrica…</translation>
    </message>
    <message>
        <source>Export &amp;Height Map…</source>
        <translation>Exportar mapa de &amp;alturas…</translation>
    </message>
    <message>
        <source>Export S&amp;creenshot…</source>
        <translation>Exportar &amp;captura…</translation>
    </message>
    <message>
        <source>Export &amp;Web Page…</source>
        <translation>Exportar página &amp;web…</translation>
    </message>
    <message>
        <source>Level &amp;Properties…</source>
        <translation>&amp;Propiedades del nivel…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Apply Paste or Preview</source>
        <translation>&amp;Aplicar pegado o vista previa</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>Ca&amp;ncelar</translation>
    </message>
    <message>
        <source>Command Pa&amp;lette…</source>
        <translation>Pa&amp;leta de órdenes…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>No seleccionar &amp;nada</translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>&amp;Rellenar selección</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>Reempla&amp;zar…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Hollow</source>
        <translation>A&amp;huecar</translation>
    </message>
    <message>
        <source>Restore S&amp;trata</source>
        <translation>Restaurar &amp;estratos</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Mover…</translation>
    </message>
    <message>
        <source>&amp;Stack…</source>
        <translation>&amp;Apilar…</translation>
    </message>
    <message>
        <source>&amp;Crop Level to Selection</source>
        <translation>Re&amp;cortar nivel a la selección</translation>
    </message>
    <message>
        <source>&amp;Extend Level…</source>
        <translation>Am&amp;pliar nivel…</translation>
    </message>
    <message>
        <source>&amp;Frame Selection or Level</source>
        <translation>&amp;Encuadrar selección o nivel</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>&amp;Perspectiva</translation>
    </message>
    <message>
        <source>From the &amp;Top</source>
        <translation>Desde &amp;arriba</translation>
    </message>
    <message>
        <source>From the F&amp;ront</source>
        <translation>De &amp;frente</translation>
    </message>
    <message>
        <source>From the &amp;Side</source>
        <translation>De &amp;lado</translation>
    </message>
    <message>
        <source>S&amp;lice at the Pointer, or Stop</source>
        <translation>&amp;Cortar en el puntero, o dejar de cortar</translation>
    </message>
    <message>
        <source>Slice Lo&amp;wer</source>
        <translation>&amp;Bajar el corte</translation>
    </message>
    <message>
        <source>Slice &amp;Higher</source>
        <translation>&amp;Subir el corte</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>C&amp;uadrícula</translation>
    </message>
    <message>
        <source>&amp;Ambient Occlusion</source>
        <translation>&amp;Oclusión ambiental</translation>
    </message>
    <message>
        <source>Use Loam&apos;s Own Textures</source>
        <translation>Usar las texturas de Loam</translation>
    </message>
    <message>
        <source>R&amp;eset Layout</source>
        <translation>&amp;Restablecer disposición</translation>
    </message>
    <message>
        <source>&amp;Roll a New Seed</source>
        <translation>&amp;Sortear otra semilla</translation>
    </message>
    <message>
        <source>&amp;Copy Recipe</source>
        <translation>&amp;Copiar receta</translation>
    </message>
    <message>
        <source>&amp;Paste Recipe</source>
        <translation>&amp;Pegar receta</translation>
    </message>
    <message>
        <source>Import &amp;Height Map…</source>
        <translation>Importar mapa de &amp;alturas…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>S&amp;ettle</source>
        <translation>&amp;Asentar</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Playtest at the P&amp;ointer</source>
        <translation>Jugar desde el p&amp;untero</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Controles</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Show the &amp;Hints Again</source>
        <translation>Mostrar de nuevo los con&amp;sejos</translation>
    </message>
    <message>
        <source>&amp;About Loam</source>
        <translation>&amp;Acerca de Loam</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Selección</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Terreno</translation>
    </message>
    <message>
        <source>S&amp;imulate</source>
        <translation>S&amp;imulación</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open a &amp;Backup</source>
        <translation>Abrir copia de seg&amp;uridad</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>Capas i&amp;nformativas</translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation>Paneles acopla&amp;dos</translation>
    </message>
    <message>
        <source>Light and shadow</source>
        <translation>Luz y sombra</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>con luz</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>en sombra</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Pronóstico</translation>
    </message>
    <message>
        <source>grass that will die</source>
        <translation>hierba que morirá</translation>
    </message>
    <message>
        <source>bushes that will die</source>
        <translation>arbustos que morirán</translation>
    </message>
    <message>
        <source>dirt that will turn green</source>
        <translation>tierra que reverdecerá</translation>
    </message>
    <message>
        <source>Recent changes</source>
        <translation>Cambios recientes</translation>
    </message>
    <message>
        <source>in about the last 100 ticks</source>
        <translation>en los últimos 100 ticks, más o menos</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>reachable from the spawn</source>
        <translation>alcanzable desde el inicio</translation>
    </message>
    <message>
        <source>a trap, with no way back</source>
        <translation>una trampa sin vuelta atrás</translation>
    </message>
    <message>
        <source>the route to the pointer</source>
        <translation>la ruta hasta el puntero</translation>
    </message>
    <message>
        <source>Playtest path</source>
        <translation>Recorrido de la partida</translation>
    </message>
    <message>
        <source>walked</source>
        <translation>andando</translation>
    </message>
    <message>
        <source>jumped</source>
        <translation>saltando</translation>
    </message>
    <message>
        <source>fell</source>
        <translation>cayendo</translation>
    </message>
    <message>
        <source>Bodies&apos; boxes</source>
        <translation>Cajas de colisión</translation>
    </message>
    <message>
        <source>on the ground</source>
        <translation>en el suelo</translation>
    </message>
    <message>
        <source>in the air</source>
        <translation>en el aire</translation>
    </message>
    <message>
        <source>Chunk borders</source>
        <translation>Bordes de los chunks</translation>
    </message>
    <message>
        <source>every 32 blocks</source>
        <translation>cada 32 bloques</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Inundar</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Esparcir</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Esculpir</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombis</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Punto de inicio</translation>
    </message>
    <message>
        <source>Mar&amp;kers</source>
        <translation>&amp;Marcadores</translation>
    </message>
    <message>
        <source>Point at a block first.</source>
        <translation>Primero apunta a un bloque.</translation>
    </message>
    <message>
        <source>Select &amp;Joined Blocks at the Pointer</source>
        <translation>Seleccionar los bloques &amp;unidos del puntero</translation>
    </message>
    <message>
        <source>&amp;Pick the Tile at the Pointer</source>
        <translation>&amp;Tomar el bloque del puntero</translation>
    </message>
    <message>
        <source>&amp;Smaller Brush</source>
        <translation>Pincel más &amp;pequeño</translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation>Pincel más &amp;grande</translation>
    </message>
    <message>
        <source>H&amp;ide the Docks</source>
        <translation>Oc&amp;ultar los paneles</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Pantalla co&amp;mpleta</translation>
    </message>
    <message>
        <source>&amp;Move the Spawn to the Pointer</source>
        <translation>&amp;Mover el punto de inicio al puntero</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Compare with the &amp;Saved File</source>
        <translation>Comparar con el archivo &amp;guardado</translation>
    </message>
    <message>
        <source>Compare with Another &amp;File…</source>
        <translation>Comparar con &amp;otro archivo…</translation>
    </message>
    <message>
        <source>Stop &amp;Comparing</source>
        <translation>&amp;Dejar de comparar</translation>
    </message>
    <message>
        <source>Rest&amp;ore the Selection</source>
        <translation>Restaurar la selecci&amp;ón</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Restore Brush</source>
        <translation>Pincel de restauración</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>&amp;Entorno</translation>
    </message>
    <message>
        <source>Load &amp;Textures for This Level…</source>
        <translation>Cargar &amp;texturas para este nivel…</translation>
    </message>
    <message>
        <source>&amp;List Portals, Messages and Zones</source>
        <translation>&amp;Listar portales, mensajes y zonas</translation>
    </message>
    <message>
        <source>Edit the &amp;Block in Hand</source>
        <translation>Editar el &amp;bloque en mano</translation>
    </message>
    <message>
        <source>&amp;Import Block Definitions…</source>
        <translation>&amp;Importar definiciones de bloques…</translation>
    </message>
    <message>
        <source>E&amp;xport Block Definitions…</source>
        <translation>E&amp;xportar definiciones de bloques…</translation>
    </message>
    <message>
        <source>Sk&amp;y and Ocean</source>
        <translation>Cielo &amp;y océano</translation>
    </message>
    <message>
        <source>Load Te&amp;xtures for All Levels…</source>
        <translation>Cargar te&amp;xturas para todos los niveles…</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>Portals, Messages and Zones</source>
        <translation>Portales, mensajes y zonas</translation>
    </message>
</context>
<context>
    <name>AtlasPicker</name>
    <message>
        <source>Textures</source>
        <translation>Texturas</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>It may lie past the atlas that is loaded.</source>
        <translation>Puede quedar fuera del atlas cargado.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Reading the copied blocks</source>
        <translation>Leyendo los bloques copiados</translation>
    </message>
</context>
<context>
    <name>Comparer</name>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Change properties</source>
        <translation>Cambiar propiedades</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>no se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>no se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>esto es una carpeta o un dispositivo, no un archivo</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the file is cut short, perhaps by an interrupted save or download</source>
        <translation>el archivo está incompleto, quizá por un guardado o una descarga interrumpidos</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>el archivo está dañado: %1</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 bytes</source>
        <translation>el archivo supera el límite de %1 bytes</translation>
    </message>
    <message>
        <source>this is not a level in a format that Loam reads (%1)</source>
        <translation>esto no es un nivel en un formato que Loam lea (%1)</translation>
    </message>
    <message>
        <source>this is the level.dat of a modern Minecraft world, which holds no blocks</source>
        <translation>este es el level.dat de un mundo de Minecraft moderno, que no contiene bloques</translation>
    </message>
    <message>
        <source>the file is damaged: its tag &quot;%1&quot; is missing or invalid</source>
        <translation>el archivo está dañado: falta su etiqueta «%1» o no es válida</translation>
    </message>
    <message>
        <source>the file is damaged: its size is %1, but it holds %2 blocks</source>
        <translation>el archivo está dañado: su tamaño es %1, pero contiene %2 bloques</translation>
    </message>
    <message>
        <source>the file&apos;s tags are nested deeper than the limit of %1</source>
        <translation>las etiquetas del archivo superan el límite de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 tags</source>
        <translation>el archivo supera el límite de %1 etiquetas</translation>
    </message>
    <message>
        <source>the file was saved by a newer Loam (format version %1)</source>
        <translation>el archivo se guardó con un Loam más reciente (versión de formato %1)</translation>
    </message>
    <message>
        <source>the name does not say which format to write; end it with one of %1</source>
        <translation>el nombre no indica el formato; debe terminar en uno de %1</translation>
    </message>
    <message>
        <source>this format holds only levels of %1, and this one is %2; save it as .cw</source>
        <translation>este formato solo admite niveles de %1, y este es de %2; guárdalo como .cw</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size; write it like 256x64x256</source>
        <translation>«%1» no es un tamaño; escríbelo como 256x64x256</translation>
    </message>
    <message>
        <source>the size %1 is past the limits: 1 to %2 blocks a side, and %3 in all</source>
        <translation>el tamaño %1 supera los límites: de 1 a %2 bloques por lado y %3 en total</translation>
    </message>
    <message>
        <source>%1 zombies are more than the limit of %2</source>
        <translation>%1 zombis superan el límite de %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 debe ser un número entero de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>%1 must be on or off, not &quot;%2&quot;</source>
        <translation>%1 debe ser on u off, no «%2»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seed; give a word, or a whole number that fits in 64 bits</source>
        <translation>«%1» no es una semilla; escribe una palabra o un entero que quepa en 64 bits</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE</source>
        <translation>«%1» no tiene la forma CLAVE=VALOR</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here; the nearest valid word is &quot;%2&quot;</source>
        <translation>«%1» no se reconoce aquí; la palabra válida más parecida es «%2»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one word too many; the step is: %2</source>
        <translation>sobra la palabra «%1»; el paso es: %2</translation>
    </message>
    <message>
        <source>something is missing; the step is: %1</source>
        <translation>falta algo; el paso es: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place; write it like 10,20,30</source>
        <translation>«%1» no es una posición; escríbela como 10,20,30</translation>
    </message>
    <message>
        <source>nothing is selected</source>
        <translation>no hay nada seleccionado</translation>
    </message>
    <message>
        <source>the selection lies outside the level</source>
        <translation>la selección está fuera del nivel</translation>
    </message>
    <message>
        <source>nothing has been copied</source>
        <translation>no se ha copiado nada</translation>
    </message>
    <message>
        <source>this is not a PNG image</source>
        <translation>esto no es una imagen PNG</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels, and a side may be at most %3</source>
        <translation>la imagen mide %1 por %2 píxeles, y un lado puede medir como máximo %3</translation>
    </message>
    <message>
        <source>the world cannot settle while the tick density is 0</source>
        <translation>el mundo no puede asentarse con una densidad de ticks de 0</translation>
    </message>
    <message>
        <source>%1 is outside the level, which is %2</source>
        <translation>%1 está fuera del nivel, que mide %2</translation>
    </message>
    <message>
        <source>a player with their feet at %1 would be inside a block</source>
        <translation>con los pies en %1, el jugador estaría dentro de un bloque</translation>
    </message>
    <message>
        <source>Loam reads the format %1, but does not write it; save as .cw</source>
        <translation>Loam lee el formato %1, pero no lo escribe; guarda como .cw</translation>
    </message>
    <message>
        <source>the file inflates to more than %1 bytes, far more than the level that it describes</source>
        <translation>el archivo se descomprime en más de %1 bytes, mucho más que el nivel que describe</translation>
    </message>
    <message>
        <source>no part of the file can be read</source>
        <translation>no se puede leer ninguna parte del archivo</translation>
    </message>
    <message>
        <source>this is a Litematica schematic; export it as .schem first</source>
        <translation>este es un esquema de Litematica; expórtalo antes como .schem</translation>
    </message>
    <message>
        <source>this is a structure or data file of modern Minecraft, not a level</source>
        <translation>este es un archivo de estructura o de datos de Minecraft moderno, no un nivel</translation>
    </message>
    <message>
        <source>this is an image, not a level; it can be imported as a height map</source>
        <translation>esto es una imagen, no un nivel; puede importarse como mapa de alturas</translation>
    </message>
    <message>
        <source>this is a zip archive; unpack it, and open the level inside</source>
        <translation>este es un archivo zip; descomprímelo y abre el nivel que contiene</translation>
    </message>
    <message>
        <source>a .vox file holds at most %1 blocks that are not air</source>
        <translation>un archivo .vox admite como máximo %1 bloques que no sean aire</translation>
    </message>
    <message>
        <source>this archive holds no readable terrain.png</source>
        <translation>este archivo no contiene un terrain.png legible</translation>
    </message>
    <message>
        <source>the web player has not been built; ./dev build adds it</source>
        <translation>el reproductor web no está compilado; ./dev build lo añade</translation>
    </message>
    <message>
        <source>a level of %1 is too large for a browser; a page holds at most %2 blocks</source>
        <translation>un nivel de %1 es demasiado grande para un navegador; una página admite como máximo %2 bloques</translation>
    </message>
    <message>
        <source>the image is %1 pixels wide; a terrain.png has 16 cells in a row, and is at most %2 wide</source>
        <translation>la imagen mide %1 píxeles de ancho; un terrain.png tiene 16 celdas por fila y mide como máximo %2</translation>
    </message>
    <message>
        <source>Run the simulation</source>
        <translation>Ejecutar la simulación</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Makes one dab of the paint brush.</source>
        <translation>Da un toque de pincel.</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Inundar</translation>
    </message>
    <message>
        <source>Fills the joined blocks of one tile, up to 32 away; with &quot;down&quot;, nothing higher.</source>
        <translation>Rellena los bloques unidos de un tipo, hasta 32 de distancia; con «down», nada más arriba.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Esparcir</translation>
    </message>
    <message>
        <source>Scatters tiles on the ground in the selection, where they would survive.</source>
        <translation>Esparce bloques por el suelo de la selección, donde sobrevivirían.</translation>
    </message>
    <message>
        <source>Makes one dab of the sculpting brush. Y is the height to flatten to.</source>
        <translation>Da un toque con el pincel de esculpir. Y es la altura a la que aplanar.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Draws a line between two cells.</source>
        <translation>Traza una línea entre dos celdas.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Draws a box between two corners.</source>
        <translation>Dibuja una caja entre dos esquinas.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Draws the four sides of a box.</source>
        <translation>Dibuja los cuatro lados de una caja.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Draws the ball that fills a box.</source>
        <translation>Dibuja la esfera que llena una caja.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Draws the upright cylinder that fills a box.</source>
        <translation>Dibuja el cilindro vertical que llena una caja.</translation>
    </message>
    <message>
        <source>Repeats later brushes and shapes across the middle of the level.</source>
        <translation>Repite los pinceles y formas siguientes al otro lado del centro del nivel.</translation>
    </message>
    <message>
        <source>Keep playtest blocks</source>
        <translation>Conservar bloques de la partida</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Selects the box between two corners, or the joined blocks of one tile.</source>
        <translation>Selecciona la caja entre dos esquinas, o los bloques unidos de un tipo.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replaces one tile, or a list of them, in the selection.</source>
        <translation>Reemplaza uno o varios tipos de bloque en la selección.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Fills the selection with air.</source>
        <translation>Rellena la selección con aire.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Ahuecar</translation>
    </message>
    <message>
        <source>Leaves a shell of what is solid in the selection.</source>
        <translation>Deja solo la cáscara de lo sólido en la selección.</translation>
    </message>
    <message>
        <source>Restore strata</source>
        <translation>Restaurar estratos</translation>
    </message>
    <message>
        <source>Lays grass over dirt over rock in the selection&apos;s ground.</source>
        <translation>Pone hierba sobre tierra sobre roca en el suelo de la selección.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Moves the selected blocks, and leaves air.</source>
        <translation>Mueve los bloques seleccionados y deja aire.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Apilar</translation>
    </message>
    <message>
        <source>Repeats the selection toward +x, -x, +y, -y, +z or -z.</source>
        <translation>Repite la selección hacia +x, -x, +y, -y, +z o -z.</translation>
    </message>
    <message>
        <source>Copies the selection to the clipboard.</source>
        <translation>Copia la selección al portapapeles.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copies the selection, then deletes it.</source>
        <translation>Copia la selección y luego la borra.</translation>
    </message>
    <message>
        <source>Turns the clipboard clockwise, as seen from above.</source>
        <translation>Gira el portapapeles en sentido horario, visto desde arriba.</translation>
    </message>
    <message>
        <source>Mirrors the clipboard along an axis.</source>
        <translation>Voltea el portapapeles a lo largo de un eje.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Pastes the clipboard with its lowest corner there.</source>
        <translation>Pega el portapapeles con su esquina inferior ahí.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Cuts the level down to the selection&apos;s box.</source>
        <translation>Recorta el nivel a la caja de la selección.</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Adds air on the level&apos;s side +x, -x, +y, -y, +z or -z.</source>
        <translation>Añade aire en el lado +x, -x, +y, -y, +z o -z del nivel.</translation>
    </message>
    <message>
        <source>Move the spawn</source>
        <translation>Mover el punto de inicio</translation>
    </message>
    <message>
        <source>Puts the player&apos;s feet there. Yaw 0 faces -z, and 90 faces +x.</source>
        <translation>Pone ahí los pies del jugador. El ángulo 0 mira a -z, y 90 a +x.</translation>
    </message>
    <message>
        <source>Places one zombie, or scatters some over the selection or the level.</source>
        <translation>Coloca un zombi, o esparce varios por la selección o el nivel.</translation>
    </message>
    <message>
        <source>Runs the world for so many ticks.</source>
        <translation>Hace avanzar el mundo ese número de ticks.</translation>
    </message>
    <message>
        <source>Takes back the last step that changed the level or the selection.</source>
        <translation>Revierte el último paso que cambió el nivel o la selección.</translation>
    </message>
    <message>
        <source>Makes the last undone step again.</source>
        <translation>Repite el último paso deshecho.</translation>
    </message>
    <message>
        <source>the mobs</source>
        <translation>las criaturas</translation>
    </message>
    <message>
        <source>the end of a name longer than %1 bytes</source>
        <translation>el final de un nombre de más de %1 bytes</translation>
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
        <translation>las definiciones de bloques</translation>
    </message>
    <message>
        <source>other programs&apos; metadata</source>
        <translation>los metadatos de otros programas</translation>
    </message>
    <message>
        <source>%1 of the %2 blocks are missing and became air, from the height %3 up</source>
        <translation>faltan %1 de los %2 bloques, que ahora son aire, desde la altura %3</translation>
    </message>
    <message>
        <source>what followed the damage is lost, and blocks near it may be wrong</source>
        <translation>lo que seguía al daño se ha perdido, y los bloques cercanos pueden ser erróneos</translation>
    </message>
    <message>
        <source>the server&apos;s metadata</source>
        <translation>los metadatos del servidor</translation>
    </message>
    <message>
        <source>fCraft</source>
        <translation>fCraft</translation>
    </message>
    <message>
        <source>%1 becomes %2 (blocks: %3)</source>
        <translation>%1 pasa a ser %2 (bloques: %3)</translation>
    </message>
    <message>
        <source>the zombies (%1)</source>
        <translation>los zombis (%1)</translation>
    </message>
    <message>
        <source>the terrain recipe</source>
        <translation>la receta del terreno</translation>
    </message>
    <message>
        <source>the simulation settings</source>
        <translation>los ajustes de la simulación</translation>
    </message>
    <message>
        <source>the spawn</source>
        <translation>el punto de inicio</translation>
    </message>
    <message>
        <source>the name and author</source>
        <translation>el nombre y el autor</translation>
    </message>
    <message>
        <source>the colours</source>
        <translation>los colores</translation>
    </message>
    <message>
        <source>the zones (%1)</source>
        <translation>las zonas (%1)</translation>
    </message>
    <message>
        <source>the ranks that may visit and build</source>
        <translation>los rangos que pueden visitar y construir</translation>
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
        <translation>level.dat de 2009</translation>
    </message>
    <message>
        <source>MCEdit schematic</source>
        <translation>Esquema de MCEdit</translation>
    </message>
    <message>
        <source>Sponge schematic</source>
        <translation>Esquema de Sponge</translation>
    </message>
    <message>
        <source>MagicaVoxel</source>
        <translation>MagicaVoxel</translation>
    </message>
    <message>
        <source>As shipped</source>
        <translation>Como en el juego</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>Flotante</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Ground push</source>
        <translation>Empuje en suelo</translation>
    </message>
    <message>
        <source>Air push</source>
        <translation>Empuje en aire</translation>
    </message>
    <message>
        <source>Ground slide</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Zombie jumps</source>
        <translation>Saltos de zombi</translation>
    </message>
    <message>
        <source>Zombie turns</source>
        <translation>Giros de zombi</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paisaje</translation>
    </message>
    <message>
        <source>Flatness</source>
        <translation>Llanura</translation>
    </message>
    <message>
        <source>The maps&apos; heights are divided by this. Less gives taller hills.</source>
        <translation>Las alturas de los mapas se dividen por esto. Con menos, las colinas son más altas.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Raises or lowers all the land, in blocks from a third of the level&apos;s height.</source>
        <translation>Sube o baja toda la tierra, en bloques desde un tercio de la altura del nivel.</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Crestas</translation>
    </message>
    <message>
        <source>Adds mountain ranges up to this many blocks high.</source>
        <translation>Añade cordilleras de hasta esta altura en bloques.</translation>
    </message>
    <message>
        <source>Canyons</source>
        <translation>Cañones</translation>
    </message>
    <message>
        <source>Cuts winding gorges this many blocks deep.</source>
        <translation>Abre gargantas sinuosas de esta profundidad en bloques.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Isla</translation>
    </message>
    <message>
        <source>Sinks the land toward the level&apos;s edges. This is the percent of the way to the middle that sinks.</source>
        <translation>Hunde la tierra hacia los bordes. Es el porcentaje del camino hasta el centro que se hunde.</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>Terrazas</translation>
    </message>
    <message>
        <source>Cuts slopes into steps this many blocks high.</source>
        <translation>Corta las laderas en escalones de esta altura.</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>Erosión</translation>
    </message>
    <message>
        <source>Lets steep ground slide downhill, for this many rounds.</source>
        <translation>Deja que el suelo empinado se deslice durante tantas rondas.</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Cuevas</translation>
    </message>
    <message>
        <source>How many tunnels wind through the ground.</source>
        <translation>Cuántos túneles serpentean bajo el suelo.</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Arbustos</translation>
    </message>
    <message>
        <source>The percent of the grass that has a bush on it.</source>
        <translation>El porcentaje de la hierba que tiene un arbusto.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Starts from a plain of rock under one layer of grass, at two thirds of the level&apos;s height.</source>
        <translation>Parte de una llanura de roca bajo una capa de hierba, a dos tercios de la altura del nivel.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>More levels give smaller, steeper features.</source>
        <translation>Más niveles dan formas más pequeñas y empinadas.</translation>
    </message>
    <message>
        <source>Fuzz</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>How far the broadest features rise above and sink below the middle.</source>
        <translation>Cuánto suben y bajan respecto al centro las formas más amplias.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosidad</translation>
    </message>
    <message>
        <source>The height of the hills and bumps, in percent of the game&apos;s.</source>
        <translation>La altura de colinas y baches, en porcentaje de la del juego.</translation>
    </message>
    <message>
        <source>Own seed</source>
        <translation>Semilla propia</translation>
    </message>
    <message>
        <source>Keeps this map the same whatever the level&apos;s seed. With 0 it follows that seed.</source>
        <translation>Mantiene este mapa igual con cualquier semilla del nivel. Con 0 sigue esa semilla.</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Estratos</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>The tile of the surface.</source>
        <translation>El bloque de la superficie.</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>The tile under the surface.</source>
        <translation>El bloque bajo la superficie.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>The tile of the depths.</source>
        <translation>El bloque de las profundidades.</translation>
    </message>
    <message>
        <source>Least soil</source>
        <translation>Suelo mínimo</translation>
    </message>
    <message>
        <source>Stone lies at least this many blocks below the surface. With 0 it can lie bare.</source>
        <translation>La piedra queda al menos a esta profundidad. Con 0 puede quedar al descubierto.</translation>
    </message>
    <message>
        <source>Height A: the ground</source>
        <translation>Altura A: el suelo</translation>
    </message>
    <message>
        <source>Height B: plateaus</source>
        <translation>Altura B: mesetas</translation>
    </message>
    <message>
        <source>Selector: where plateaus stand</source>
        <translation>Selector: dónde hay mesetas</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Plateaus can stand where the selector reaches this. Less gives more of them.</source>
        <translation>Puede haber mesetas donde el selector alcanza este valor. Con menos, hay más.</translation>
    </message>
    <message>
        <source>Rock: where the soil ends</source>
        <translation>Roca: dónde acaba el suelo</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Montañas</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation>Mesetas</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Stone brick</source>
        <translation>Adoquín</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Arbusto</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Roca madre</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Still water</source>
        <translation>Agua quieta</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Still lava</source>
        <translation>Lava quieta</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Grava</translation>
    </message>
    <message>
        <source>Gold ore</source>
        <translation>Mena de oro</translation>
    </message>
    <message>
        <source>Iron ore</source>
        <translation>Mena de hierro</translation>
    </message>
    <message>
        <source>Coal ore</source>
        <translation>Mena de carbón</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Tronco</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Esponja</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Vidrio</translation>
    </message>
    <message>
        <source>Red wool</source>
        <translation>Lana roja</translation>
    </message>
    <message>
        <source>Orange wool</source>
        <translation>Lana naranja</translation>
    </message>
    <message>
        <source>Yellow wool</source>
        <translation>Lana amarilla</translation>
    </message>
    <message>
        <source>Lime wool</source>
        <translation>Lana lima</translation>
    </message>
    <message>
        <source>Green wool</source>
        <translation>Lana verde</translation>
    </message>
    <message>
        <source>Teal wool</source>
        <translation>Lana esmeralda</translation>
    </message>
    <message>
        <source>Aqua wool</source>
        <translation>Lana aqua</translation>
    </message>
    <message>
        <source>Cyan wool</source>
        <translation>Lana cian</translation>
    </message>
    <message>
        <source>Blue wool</source>
        <translation>Lana azul</translation>
    </message>
    <message>
        <source>Indigo wool</source>
        <translation>Lana índigo</translation>
    </message>
    <message>
        <source>Violet wool</source>
        <translation>Lana violeta</translation>
    </message>
    <message>
        <source>Magenta wool</source>
        <translation>Lana magenta</translation>
    </message>
    <message>
        <source>Pink wool</source>
        <translation>Lana rosa</translation>
    </message>
    <message>
        <source>Black wool</source>
        <translation>Lana negra</translation>
    </message>
    <message>
        <source>Grey wool</source>
        <translation>Lana gris</translation>
    </message>
    <message>
        <source>White wool</source>
        <translation>Lana blanca</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Diente de león</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Brown mushroom</source>
        <translation>Seta marrón</translation>
    </message>
    <message>
        <source>Red mushroom</source>
        <translation>Seta roja</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Hierro</translation>
    </message>
    <message>
        <source>Double slab</source>
        <translation>Losa doble</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Losa</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>TNT</source>
        <translation>TNT</translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation>Librería</translation>
    </message>
    <message>
        <source>Mossy cobblestone</source>
        <translation>Adoquín musgoso</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>Obsidiana</translation>
    </message>
    <message>
        <source>Cobblestone slab</source>
        <translation>Losa de adoquín</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>Arenisca</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Light pink wool</source>
        <translation>Lana rosa claro</translation>
    </message>
    <message>
        <source>Forest green wool</source>
        <translation>Lana verde bosque</translation>
    </message>
    <message>
        <source>Brown wool</source>
        <translation>Lana marrón</translation>
    </message>
    <message>
        <source>Deep blue wool</source>
        <translation>Lana azul oscuro</translation>
    </message>
    <message>
        <source>Turquoise wool</source>
        <translation>Lana turquesa</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Ceramic tile</source>
        <translation>Azulejo</translation>
    </message>
    <message>
        <source>Magma</source>
        <translation>Magma</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilar</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Cajón</translation>
    </message>
    <message>
        <source>Dressed stone</source>
        <translation>Sillar</translation>
    </message>
    <message>
        <source>Change simulation settings</source>
        <translation>Cambiar ajustes de simulación</translation>
    </message>
    <message>
        <source>Remove zombies</source>
        <translation>Quitar zombis</translation>
    </message>
    <message>
        <source>Freeze zombies</source>
        <translation>Congelar zombis</translation>
    </message>
    <message>
        <source>Thaw zombies</source>
        <translation>Descongelar zombis</translation>
    </message>
    <message>
        <source>Generate terrain</source>
        <translation>Generar terreno</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Dibujar una forma</translation>
    </message>
    <message>
        <source>Move a zombie</source>
        <translation>Mover un zombi</translation>
    </message>
    <message>
        <source>Place zombies</source>
        <translation>Colocar zombis</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile; write it like rock, 300, 35:14, oak_stairs[facing=east] or rgb:ff8800</source>
        <translation>«%1» no es un bloque; escríbelo como rock, 300, 35:14, oak_stairs[facing=east] o rgb:ff8800</translation>
    </message>
    <message>
        <source>the level has no tile %1</source>
        <translation>la tabla del nivel no tiene el bloque %1</translation>
    </message>
    <message>
        <source>a level holds at most %1 kinds of block</source>
        <translation>un nivel admite como máximo %1 tipos de bloque</translation>
    </message>
    <message>
        <source>no id up to %1 is free for the custom block &quot;%2&quot;</source>
        <translation>no queda libre ningún id hasta %1 para el bloque propio «%2»</translation>
    </message>
    <message>
        <source>this format cannot hold so many blocks of so many kinds; save it as .cw</source>
        <translation>este formato no admite tantos bloques de tantos tipos; guárdalo como .cw</translation>
    </message>
    <message>
        <source>this is a structure of Minecraft&apos;s Bedrock Edition, which Loam does not read; convert it to .schem first</source>
        <translation>esta es una estructura de Minecraft Bedrock Edition, que Loam no lee; conviértela antes a .schem</translation>
    </message>
    <message>
        <source>you are not in this file&apos;s group, and saving would take away that group&apos;s access; save a copy instead</source>
        <translation>el archivo perdería su grupo, al que no perteneces, y otros perderían el acceso; guarda una copia en su lugar</translation>
    </message>
    <message>
        <source>the server&apos;s pending physics (%1)</source>
        <translation>la física pendiente del servidor (%1)</translation>
    </message>
    <message>
        <source>the finer details of later Minecraft&apos;s block states (blocks: %1)</source>
        <translation>los detalles de los estados de bloque de Minecraft posterior (bloques: %1)</translation>
    </message>
    <message>
        <source>what chests, signs and other blocks contain (%1)</source>
        <translation>el contenido de cofres, carteles y otros bloques (%1)</translation>
    </message>
    <message>
        <source>the entities (%1)</source>
        <translation>las entidades (%1)</translation>
    </message>
    <message>
        <source>the height of the ocean</source>
        <translation>la altura del océano</translation>
    </message>
    <message>
        <source>the height of the clouds</source>
        <translation>la altura de las nubes</translation>
    </message>
    <message>
        <source>WorldEdit&apos;s paste origin</source>
        <translation>el origen de pegado de WorldEdit</translation>
    </message>
    <message>
        <source>the biomes</source>
        <translation>los biomas</translation>
    </message>
    <message>
        <source>the data values, which Classic&apos;s blocks do not have</source>
        <translation>los valores de datos, que los bloques de Classic no tienen</translation>
    </message>
    <message>
        <source>perhaps some data of entities from an older Minecraft than the rest, such as a sign&apos;s text (%1)</source>
        <translation>quizá algunos datos de entidades de un Minecraft más antiguo que el resto, como el texto de un cartel (%1)</translation>
    </message>
    <message>
        <source>the file&apos;s materials, unused colours and separate models</source>
        <translation>los materiales, los colores sin usar y los modelos separados del archivo</translation>
    </message>
    <message>
        <source>the palette is full, so some tiles take a similar colour (blocks: %1)</source>
        <translation>la paleta está llena, así que algunos tipos de bloque toman un color parecido (bloques: %1)</translation>
    </message>
    <message>
        <source>another program has resized this level, so what Loam kept about its cells no longer fits and was left out</source>
        <translation>otro programa cambió el tamaño de este nivel, así que lo que Loam guardaba sobre sus celdas ya no encaja y se omitió</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Raise the ground</source>
        <translation>Elevar el suelo</translation>
    </message>
    <message>
        <source>Lower the ground</source>
        <translation>Bajar el suelo</translation>
    </message>
    <message>
        <source>Smooth the ground</source>
        <translation>Suavizar el suelo</translation>
    </message>
    <message>
        <source>Flatten the ground</source>
        <translation>Aplanar el suelo</translation>
    </message>
    <message>
        <source>Roughen the ground</source>
        <translation>Hacer rugoso el suelo</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>No seleccionar nada</translation>
    </message>
    <message>
        <source>%1 of the blocks stayed, because the mask or the slice bars their way</source>
        <translation>%1 de los bloques no se movieron, porque la máscara o el corte les cierra el paso</translation>
    </message>
    <message>
        <source>the paste brought %1 of its block definitions along</source>
        <translation>lo pegado trajo %1 de sus definiciones de bloque</translation>
    </message>
    <message>
        <source>%1 of the pasted custom blocks got a new id, because this level uses the old one: %2</source>
        <translation>%1 de los bloques personalizados pegados recibieron otro id, porque este nivel ya usa el anterior: %2</translation>
    </message>
    <message>
        <source>%1 of the pasted ids will look as this level defines them: %2</source>
        <translation>%1 de los ids pegados se verán como los define este nivel: %2</translation>
    </message>
    <message>
        <source>%1 of the blocks exist only in Indev, and were given a similar tile</source>
        <translation>%1 de los bloques solo existen en Indev y se cambiaron por otros parecidos</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>the mask, the slice or the level&apos;s edge keeps out %1 of the pasted blocks</source>
        <translation>la máscara, el corte o el borde del nivel deja fuera %1 de los bloques pegados</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>a level holds at most %1 entities, block entities, portals, messages and zones</source>
        <translation>un nivel admite como máximo %1 entidades, entidades de bloque, portales, mensajes y zonas</translation>
    </message>
    <message>
        <source>%1 must be a colour of six hexadecimal digits, such as 99ccff, not &quot;%2&quot;; in a step, leave out the #</source>
        <translation>%1 debe ser un color de seis cifras hexadecimales, como 99ccff, no «%2»; en un paso, se omite el #</translation>
    </message>
    <message>
        <source>a quotation mark has no partner</source>
        <translation>falta cerrar unas comillas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a server&apos;s level, which has only letters, digits and . _ + -</source>
        <translation>«%1» no puede ser el nombre de un nivel de servidor, que solo lleva letras, cifras y . _ + -</translation>
    </message>
    <message>
        <source>the text must have from 1 to %1 characters</source>
        <translation>el texto debe tener entre 1 y %1 caracteres</translation>
    </message>
    <message>
        <source>this is not a list of block definitions in MCGalaxy&apos;s JSON: %1</source>
        <translation>esto no es una lista de definiciones de bloques en el JSON de MCGalaxy: %1</translation>
    </message>
    <message>
        <source>in the server&apos;s %1, %2</source>
        <translation>en %1 del servidor, %2</translation>
    </message>
    <message>
        <source>the database reports: %1</source>
        <translation>la base de datos informa: %1</translation>
    </message>
    <message>
        <source>another program has locked the server&apos;s database; unload the level or stop the server, and try again</source>
        <translation>otro programa ha bloqueado la base de datos del servidor; descarga el nivel o detén el servidor, y vuelve a intentarlo</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Nubes</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>Luz solar</translation>
    </message>
    <message>
        <source>Place a message</source>
        <translation>Colocar un mensaje</translation>
    </message>
    <message>
        <source>Change the environment</source>
        <translation>Cambiar el entorno</translation>
    </message>
    <message>
        <source>Define blocks</source>
        <translation>Definir bloques</translation>
    </message>
    <message>
        <source>Remove a definition</source>
        <translation>Quitar una definición</translation>
    </message>
    <message>
        <source>Place a portal</source>
        <translation>Colocar un portal</translation>
    </message>
    <message>
        <source>Place a zone</source>
        <translation>Colocar una zona</translation>
    </message>
    <message>
        <source>Change a portal, message or zone</source>
        <translation>Cambiar un portal, mensaje o zona</translation>
    </message>
    <message>
        <source>Remove a portal, message or zone</source>
        <translation>Quitar un portal, mensaje o zona</translation>
    </message>
    <message>
        <source>Sets the sky, the ocean or the weather, as in sky=336699 water_level=20 ocean=lava.</source>
        <translation>Ajusta el cielo, el océano o el tiempo, como en sky=336699 water_level=20 ocean=lava.</translation>
    </message>
    <message>
        <source>Defines or changes a custom block, as in name=Post texture=4 from=6,0,6 to=10,16,10.</source>
        <translation>Define o cambia un bloque personalizado, como en name=Post texture=4 from=6,0,6 to=10,16,10.</translation>
    </message>
    <message>
        <source>Removes a custom block&apos;s definition.</source>
        <translation>Quita la definición de un bloque personalizado.</translation>
    </message>
    <message>
        <source>Defines a copy of a block, or its parts, under free ids.</source>
        <translation>Define una copia de un bloque, o sus partes, con ids libres.</translation>
    </message>
    <message>
        <source>Places a portal that puts the player&apos;s feet at the second place.</source>
        <translation>Coloca un portal que lleva los pies del jugador al segundo lugar.</translation>
    </message>
    <message>
        <source>Places a message block.</source>
        <translation>Coloca un bloque de mensaje.</translation>
    </message>
    <message>
        <source>Adds or removes a zone.</source>
        <translation>Añade o quita una zona.</translation>
    </message>
    <message>
        <source>Indev&apos;s springs and gears (%1)</source>
        <translation>los manantiales y engranajes de Indev (%1)</translation>
    </message>
    <message>
        <source>Indev&apos;s light, and how far its saplings have grown and its liquids have flowed</source>
        <translation>la luz de Indev, y cuánto han crecido sus brotes y fluido sus líquidos</translation>
    </message>
    <message>
        <source>where the portals lead (%1)</source>
        <translation>adónde llevan los portales (%1)</translation>
    </message>
    <message>
        <source>what the message blocks say (%1)</source>
        <translation>lo que dicen los bloques de mensaje (%1)</translation>
    </message>
    <message>
        <source>the blocks of the ocean and the ground around the level</source>
        <translation>los bloques del océano y del suelo que rodean el nivel</translation>
    </message>
    <message>
        <source>the weather, the fog&apos;s reach and the motion of the sky</source>
        <translation>el tiempo, el alcance de la niebla y el movimiento del cielo</translation>
    </message>
    <message>
        <source>the address of the texture pack</source>
        <translation>la dirección del paquete de texturas</translation>
    </message>
    <message>
        <source>the plain sky and the void of 2009</source>
        <translation>el cielo liso y el vacío de 2009</translation>
    </message>
    <message>
        <source>the server&apos;s block properties</source>
        <translation>las propiedades de bloques del servidor</translation>
    </message>
    <message>
        <source>the absence of block definitions that the server gives to all its levels (%1)</source>
        <translation>la ausencia de definiciones de bloques que el servidor da a todos sus niveles (%1)</translation>
    </message>
    <message>
        <source>the portals and messages, which this server keeps in MySQL</source>
        <translation>los portales y mensajes, que este servidor guarda en MySQL</translation>
    </message>
    <message>
        <source>characters that the server&apos;s chat does not have (messages: %1)</source>
        <translation>los caracteres que el chat del servidor no tiene (mensajes: %1)</translation>
    </message>
    <message>
        <source>the server&apos;s portals and messages whose blocks are not in this level (%1)</source>
        <translation>los portales y mensajes del servidor cuyos bloques no están en este nivel (%1)</translation>
    </message>
    <message>
        <source>%1 of the portals and messages in the database have no block, so the server would delete them, as saving will</source>
        <translation>%1 de los portales y mensajes de la base de datos no tienen bloque, así que el servidor los borraría, como ocurrirá al guardar</translation>
    </message>
    <message>
        <source>this server keeps its portals and messages in MySQL, which Loam does not read, so they will not follow blocks that you move</source>
        <translation>este servidor guarda sus portales y mensajes en MySQL, que Loam no lee, así que no seguirán a los bloques que muevas</translation>
    </message>
    <message>
        <source>the places of the server&apos;s bots and of its record of who built what, which do not follow a resize</source>
        <translation>las posiciones de los bots del servidor y de su registro de quién construyó qué, que no siguen un cambio de tamaño</translation>
    </message>
    <message>
        <source>a save of this level was cut off, and another program has changed it since; what that save had left to write is beside the server&apos;s files, in names that end in .unsaved</source>
        <translation>un guardado de este nivel se interrumpió y otro programa lo ha cambiado después; lo que quedaba por escribir está junto a los archivos del servidor, con nombres terminados en .unsaved</translation>
    </message>
    <message>
        <source>a save of this level had been cut off, and is now complete</source>
        <translation>un guardado de este nivel se había interrumpido, y ya está completo</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; save it so</source>
        <translation>el texto no está en UTF-8; guárdalo así</translation>
    </message>
    <message>
        <source>%1 of the portals led to the part that is gone, and now lead to the level&apos;s edge</source>
        <translation>%1 de los portales llevaban a la parte eliminada, y ahora llevan al borde del nivel</translation>
    </message>
    <message>
        <source>the server&apos;s other settings for the level, such as its MOTD</source>
        <translation>los demás ajustes del servidor para el nivel, como su MOTD</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole pattern, such as noise(rock,dirt) or gradient(rock,dirt,from=0,to=9)</source>
        <translation>«%1» no es un patrón completo, como noise(rock,dirt) o gradient(rock,dirt,from=0,to=9)</translation>
    </message>
    <message>
        <source>this kind of pattern takes only tiles, not &quot;%1&quot;</source>
        <translation>este tipo de patrón solo admite bloques, no «%1»</translation>
    </message>
    <message>
        <source>a mask holds at most %1 conditions</source>
        <translation>una máscara admite como máximo %1 condiciones</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>el portapapeles</translation>
    </message>
    <message>
        <source>Limits the cells that later steps may change, as in: slope 45 90 and not underwater.</source>
        <translation>Limita las celdas que pueden cambiar los pasos siguientes, como en: slope 45 90 and not underwater.</translation>
    </message>
    <message>
        <source>Fills the selection with a tile, or a pattern such as noise(3*rock,dirt).</source>
        <translation>Rellena la selección con un bloque o un patrón como noise(3*rock,dirt).</translation>
    </message>
    <message>
        <source>this pattern holds at most %1 tiles</source>
        <translation>este patrón admite como máximo %1 bloques</translation>
    </message>
</context>
<context>
    <name>Drag</name>
    <message>
        <source>Release: finish · Esc: cancel</source>
        <translation>Soltar: terminar · Esc: cancelar</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>Se ha guardado «%1»</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import Height Map</source>
        <translation>Importar mapa de alturas</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>No se pudo abrir «%1».</translation>
    </message>
    <message>
        <source>Reading the image</source>
        <translation>Leyendo la imagen</translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation>Exportar selección</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>The web page could not be exported.</source>
        <translation>No se pudo exportar la página web.</translation>
    </message>
    <message>
        <source>Export Web Page</source>
        <translation>Exportar página web</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>The clipboard does not hold a recipe.</source>
        <translation>El portapapeles no contiene una receta.</translation>
    </message>
    <message>
        <source>This image uses less than a sixteenth of the range from black to white, so its land would be almost flat. Stretch it, so that its darkest pixel is the floor and its brightest the top?</source>
        <translation>Esta imagen usa menos de un dieciseisavo del rango del negro al blanco, así que su terreno sería casi plano. ¿Estirar el rango para que el píxel más oscuro sea el fondo y el más claro, la cima?</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estirar</translation>
    </message>
    <message>
        <source>Keep It Flat</source>
        <translation>Dejarlo plano</translation>
    </message>
    <message>
        <source>The recipe is on the clipboard.</source>
        <translation>La receta está en el portapapeles.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>With the Backup Replaced %1</source>
        <translation>Con la copia reemplazada el %1</translation>
    </message>
    <message>
        <source>Import Block Definitions</source>
        <translation>Importar definiciones de bloques</translation>
    </message>
    <message>
        <source>Block definitions</source>
        <translation>Definiciones de bloques</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) defined.</source>
        <translation>
            <numerusform>%n bloque definido.</numerusform>
            <numerusform>%n bloques definidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Block Definitions</source>
        <translation>Exportar definiciones de bloques</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Levels (%1)</source>
        <translation>Niveles (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>Saving the level</source>
        <translation>Guardando el nivel</translation>
    </message>
    <message>
        <source>The format of “%1” cannot hold everything. This would be changed or left out:</source>
        <translation>El formato de «%1» no puede guardarlo todo. Esto cambiaría o se omitiría:</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Guardar igualmente</translation>
    </message>
    <message>
        <source>Save as .cw…</source>
        <translation>Guardar como .cw…</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Recolour joined blocks</source>
        <translation>Recolorear bloques unidos</translation>
    </message>
    <message>
        <source>Pour into a hollow</source>
        <translation>Verter en un hueco</translation>
    </message>
    <message>
        <source>The fill stops this many blocks from where you click.</source>
        <translation>El relleno se detiene a tantos bloques de donde hagas clic.</translation>
    </message>
    <message>
        <source>Left: fill · Shift: erase the joined blocks</source>
        <translation>Izq.: rellenar · Mayús: borrar los bloques unidos</translation>
    </message>
</context>
<context>
    <name>FloatingPaste</name>
    <message>
        <source>Turning the paste</source>
        <translation>Girando lo pegado</translation>
    </message>
    <message>
        <source>Put Down the Rest</source>
        <translation>Colocar el resto</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Editing</source>
        <translation>Al editar</translation>
    </message>
    <message>
        <source>Playtesting</source>
        <translation>Al jugar</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>Botón izquierdo</translation>
    </message>
    <message>
        <source>Use the tool. With Shift, its opposite. With Alt, pick the tile.</source>
        <translation>Usar la herramienta. Con Mayús, su contraria. Con Alt, tomar el bloque.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Botón derecho</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Romper</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>Botón central</translation>
    </message>
    <message>
        <source>Orbit. With Shift, pan.</source>
        <translation>Orbitar. Con Mayús, desplazar.</translation>
    </message>
    <message>
        <source>Pick the tile</source>
        <translation>Tomar el bloque</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom. With Ctrl, size the brush.</source>
        <translation>Zoom. Con Ctrl, el tamaño del pincel.</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Bloque siguiente</translation>
    </message>
    <message>
        <source>Arrows, + and -</source>
        <translation>Flechas, + y -</translation>
    </message>
    <message>
        <source>Orbit and zoom. With Shift, the arrows pan.</source>
        <translation>Orbitar y hacer zoom. Con Mayús, las flechas desplazan.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Andar</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 a 9</translation>
    </message>
    <message>
        <source>Hotbar</source>
        <translation>Barra rápida</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Iniciar o pausar</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Playtest from the spawn. With Shift, from the pointer.</source>
        <translation>Jugar desde el punto de inicio. Con Mayús, desde el puntero.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Keep the changes and save</source>
        <translation>Conservar los cambios y guardar</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>About Loam</source>
        <translation>Acerca de Loam</translation>
    </message>
    <message>
        <source>Loam %1

A world editor for Minecraft rd-20090515 and the Classic games that followed. It is free software under the MIT licence, and is not affiliated with Mojang or Microsoft.</source>
        <translation>Loam %1

Un editor de mundos para Minecraft rd-20090515 y los Classic que le siguieron. Es software libre con licencia MIT y no está afiliado a Mojang ni a Microsoft.</translation>
    </message>
    <message>
        <source>Click for a menu. Hold to look, and fly with %1, Space and Shift. With Ctrl, as the middle button.</source>
        <translation>Un clic abre un menú. Mantén para mirar, y vuela con %1, Espacio y Mayús. Con Ctrl, como el botón central.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Drag to paint, and with Shift to erase. %1 undoes anything.</source>
        <translation>Arrastra para pintar, y con Mayús para borrar. %1 deshace cualquier cosa.</translation>
    </message>
    <message>
        <source>Move a slider in the Terrain dock, and the land follows. What you have built is spared.</source>
        <translation>Mueve un control del panel Terreno y la tierra lo sigue. Lo que has construido se conserva.</translation>
    </message>
    <message>
        <source>%1 runs the world, and %2 puts you in it. %3 finds everything else.</source>
        <translation>%1 pone el mundo en marcha y %2 te mete en él. %3 encuentra todo lo demás.</translation>
    </message>
    <message>
        <source>The wheel zooms. The middle button orbits, as do the arrow keys. Hold the right button to fly with %1.</source>
        <translation>La rueda acerca y aleja. El botón central gira la vista, igual que las flechas. Mantén el botón derecho para volar con %1.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the catalogue&apos;s own language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>Slice</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Slice: hides everything above a height</source>
        <translation>Corte: oculta todo por encima de una altura</translation>
    </message>
    <message>
        <source>Show all heights</source>
        <translation>Mostrar todas las alturas</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message numerus="yes">
        <source>You changed %Ln block(s) in the playtest.</source>
        <translation>
            <numerusform>Has cambiado %Ln bloque en la partida.</numerusform>
            <numerusform>Has cambiado %Ln bloques en la partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level has no recipe. Applying replaces %1 of its blocks, buildings included.</source>
        <translation>Este nivel no tiene receta. Aplicar reemplaza %1 de sus bloques, edificios incluidos.</translation>
    </message>
    <message>
        <source>Hold C to Compare</source>
        <translation>Mantén C: comparar</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>This is the terrain as it was.</source>
        <translation>Así era el terreno.</translation>
    </message>
    <message>
        <source>This is a rough preview, and the full one is on its way.</source>
        <translation>Esta vista previa es aproximada, y la completa está en camino.</translation>
    </message>
    <message>
        <source>This terrain is only a preview until you apply it.</source>
        <translation>Este terreno es solo una vista previa hasta que lo apliques.</translation>
    </message>
    <message>
        <source>Choose the JSON…</source>
        <translation>Elegir el JSON…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Nothing defines the custom blocks %1. A server keeps that in its “blockdefs” folder.</source>
        <translation>Nada define los bloques personalizados %1. Un servidor lo guarda en su carpeta «blockdefs».</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Recolorear</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Elevación</translation>
    </message>
    <message>
        <source>Paints this far above the ground: a lifted disc makes a roof.</source>
        <translation>Pinta a esta distancia sobre el suelo: un disco elevado forma un tejado.</translation>
    </message>
    <message>
        <source>Left: erase · Shift: add · Alt: pick the tile</source>
        <translation>Izq.: borrar · Mayús: añadir · Alt: tomar el bloque</translation>
    </message>
    <message>
        <source>Left: paint · Shift: erase · Alt: pick the tile</source>
        <translation>Izq.: pintar · Mayús: borrar · Alt: tomar el bloque</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>How much of the radius thins out toward the edge.</source>
        <translation>Qué parte del radio se difumina hacia el borde.</translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Rotate (R)</source>
        <translation>Girar (R)</translation>
    </message>
    <message>
        <source>Flip along x (X)</source>
        <translation>Voltear en x (X)</translation>
    </message>
    <message>
        <source>Flip upside down (Y)</source>
        <translation>Poner del revés (Y)</translation>
    </message>
    <message>
        <source>Flip along z (Z)</source>
        <translation>Voltear en z (Z)</translation>
    </message>
    <message>
        <source>With its air</source>
        <translation>Con su aire</translation>
    </message>
    <message>
        <source>Put Down</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Left: position · Arrows, Page Up, Page Down: nudge · R: rotate · Enter: put down · Esc: cancel</source>
        <translation>Izq.: situar · Flechas, RePág, AvPág: ajustar · R: girar · Intro: soltar · Esc: cancelar</translation>
    </message>
</context>
<context>
    <name>PendingPlaytest</name>
    <message numerus="yes">
        <source>Keep the %Ln block(s) that you changed in the last playtest?</source>
        <translation>
            <numerusform>¿Conservar %Ln bloque que cambiaste en la última partida?</numerusform>
            <numerusform>¿Conservar los %Ln bloques que cambiaste en la última partida?</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Discard the blocks that you changed in the playtest?</source>
        <translation>¿Descartar los bloques que cambiaste en la prueba de juego?</translation>
    </message>
</context>
<context>
    <name>PickTool</name>
    <message>
        <source>Takes a block&apos;s tile in hand, and goes back to your tool.</source>
        <translation>Toma un bloque en la mano y vuelve a tu herramienta.</translation>
    </message>
    <message>
        <source>Left: pick the tile · Shift: add it to the mix</source>
        <translation>Izquierdo: tomar el bloque · Mayús: añadirlo a la mezcla</translation>
    </message>
</context>
<context>
    <name>PortalTool</name>
    <message>
        <source>What to place</source>
        <translation>Qué colocar</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>As a solid block</source>
        <translation>Como bloque sólido</translation>
    </message>
    <message>
        <source>Drag: from a new portal to its exit · Shift: put the chosen one&apos;s exit here</source>
        <translation>Arrastrar: de un portal nuevo a su salida · Mayús: poner aquí la salida del elegido</translation>
    </message>
    <message>
        <source>Left: place a message, or choose one</source>
        <translation>Izquierdo: colocar un mensaje o elegir uno</translation>
    </message>
    <message>
        <source>Drag: a zone between two blocks</source>
        <translation>Arrastrar: zona entre dos bloques</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
</context>
<context>
    <name>Portals</name>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Sensibilidad del ratón</translation>
    </message>
    <message>
        <source>Flying speed</source>
        <translation>Velocidad de vuelo</translation>
    </message>
    <message>
        <source>Field of view in a playtest</source>
        <translation>Campo de visión al jugar</translation>
    </message>
    <message>
        <source>Invert up and down</source>
        <translation>Invertir arriba y abajo</translation>
    </message>
    <message>
        <source>Invert the zoom</source>
        <translation>Invertir el zoom</translation>
    </message>
    <message>
        <source>Drag to look, instead of capturing the pointer</source>
        <translation>Arrastrar para mirar, en vez de capturar el puntero</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>Historial de deshacer</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Mallas</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Como el escritorio</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language changes when Loam next starts. Translations are model-translated.</source>
        <translation>El idioma cambia al reiniciar Loam. Las traducciones las ha hecho un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
</context>
<context>
    <name>PreviewQuestion</name>
    <message>
        <source>Apply the Preview</source>
        <translation>Aplicar la vista previa</translation>
    </message>
    <message>
        <source>Drop the Preview</source>
        <translation>Descartar la vista previa</translation>
    </message>
    <message>
        <source>The terrain that you see is a preview, and applying it replaces blocks that no recipe made. Drop it and go on with the level as it was, or apply it?</source>
        <translation>El terreno que ves es una vista previa, y aplicarla reemplaza bloques que no vienen de ninguna receta. ¿Descartarla y seguir con el nivel como estaba, o aplicarla?</translation>
    </message>
    <message>
        <source>The terrain that you see is a preview. Apply it before saving, or drop it and save the terrain as it was?</source>
        <translation>El terreno que ves es una vista previa. ¿Aplicarla antes de guardar, o descartarla y guardar el terreno como estaba?</translation>
    </message>
</context>
<context>
    <name>PropertiesDialog</name>
    <message>
        <source>Counting the tiles</source>
        <translation>Contando los bloques</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Spawn (head)</source>
        <translation>Inicio (cabeza)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Level Properties</source>
        <translation>Propiedades del nivel</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Opening the level</source>
        <translation>Abriendo el nivel</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>No se pudo abrir «%1».</translation>
    </message>
    <message>
        <source>Loam can try to recover the part that is readable. The file itself is left alone.</source>
        <translation>Loam puede intentar recuperar la parte legible. El archivo no se modifica.</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Rescatar</translation>
    </message>
</context>
<context>
    <name>RestoreTool</name>
    <message>
        <source>Left: restore the blocks of the compared file</source>
        <translation>Izquierdo: restaurar los bloques del archivo comparado</translation>
    </message>
</context>
<context>
    <name>ScatterTool</name>
    <message>
        <source>Where it survives</source>
        <translation>Donde sobreviva</translation>
    </message>
    <message>
        <source>What to scatter</source>
        <translation>Qué esparcir</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Arbustos</translation>
    </message>
    <message>
        <source>Tile in hand</source>
        <translation>Bloque en mano</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Left: scatter · Shift: remove</source>
        <translation>Izq.: esparcir · Mayús: quitar</translation>
    </message>
</context>
<context>
    <name>SculptTool</name>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Elevar</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Hundir</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suavizar</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanar</translation>
    </message>
    <message>
        <source>Roughen</source>
        <translation>Arrugar</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Atenuación</translation>
    </message>
    <message>
        <source>Left: raise · Shift: lower</source>
        <translation>Izq.: elevar · Mayús: hundir</translation>
    </message>
    <message>
        <source>Left: lower · Shift: raise</source>
        <translation>Izq.: hundir · Mayús: elevar</translation>
    </message>
    <message>
        <source>Left: smooth · Shift: roughen</source>
        <translation>Izq.: suavizar · Mayús: arrugar</translation>
    </message>
    <message>
        <source>Left: flatten to the height where you press · Shift: smooth</source>
        <translation>Izq.: aplanar a la altura donde pulses · Mayús: suavizar</translation>
    </message>
    <message>
        <source>Left: roughen · Shift: smooth</source>
        <translation>Izq.: arrugar · Mayús: suavizar</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Wheel: height · Release: finish · Esc: cancel</source>
        <translation>Rueda: altura · Soltar: terminar · Esc: cancelar</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Joined blocks of a tile</source>
        <translation>Bloques unidos de un tipo</translation>
    </message>
    <message>
        <source>Left: select the joined blocks · Esc: select nothing</source>
        <translation>Izq.: seleccionar los bloques unidos · Esc: quitar la selección</translation>
    </message>
    <message>
        <source>Drag: select a box · Drag a handle: move that face · Shift: extend</source>
        <translation>Arrastrar: seleccionar una caja · Un tirador: mover esa cara · Mayús: ampliar</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Wheel: height · Release: finish · Esc: cancel</source>
        <translation>Rueda: altura · Soltar: terminar · Esc: cancelar</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>The wheel changes it while you drag.</source>
        <translation>La rueda la cambia mientras arrastras.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Hueca</translation>
    </message>
    <message>
        <source>Drag: draw the shape · Shift: carve it out</source>
        <translation>Arrastrar: dibujar la forma · Mayús: vaciarla</translation>
    </message>
</context>
<context>
    <name>SpawnTool</name>
    <message>
        <source>Where a playtest starts, and which way the player faces.</source>
        <translation>Dónde empieza la partida y hacia dónde mira el jugador.</translation>
    </message>
    <message>
        <source>Drag: move the spawn · Drag its arrow, or with Shift: turn it</source>
        <translation>Arrastrar: mover el inicio · Su flecha, o con Mayús: girarlo</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Unknown tile %1</source>
        <translation>Bloque desconocido %1</translation>
    </message>
</context>
<context>
    <name>TileCountList</name>
    <message>
        <source>Tile counts</source>
        <translation>Recuento de bloques</translation>
    </message>
</context>
<context>
    <name>TileMenu</name>
    <message>
        <source>Take in Hand</source>
        <translation>Tomar en la mano</translation>
    </message>
    <message>
        <source>Add to the Mix</source>
        <translation>Añadir a la mezcla</translation>
    </message>
    <message>
        <source>Put in the Hotbar</source>
        <translation>Poner en la barra rápida</translation>
    </message>
    <message>
        <source>Fill the Selection with It</source>
        <translation>Rellenar la selección con él</translation>
    </message>
    <message>
        <source>Replace It in the Selection with the Tile in Hand</source>
        <translation>Reemplazarlo en la selección por el bloque en mano</translation>
    </message>
    <message>
        <source>Let Tools Change Only This Tile</source>
        <translation>Que las herramientas cambien solo este bloque</translation>
    </message>
    <message>
        <source>Copy Its Word for Steps</source>
        <translation>Copiar su palabra para los pasos</translation>
    </message>
    <message>
        <source>Edit It, or Make New Blocks from It</source>
        <translation>Editarlo o crear bloques nuevos a partir de él</translation>
    </message>
</context>
<context>
    <name>ZombieTool</name>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>With 0 a click places one. A wider brush scatters them as you drag.</source>
        <translation>Con 0, un clic coloca uno. Un pincel más ancho los esparce al arrastrar.</translation>
    </message>
    <message>
        <source>Left: place zombies · Drag a zombie: select and move it · Shift: remove</source>
        <translation>Izq.: colocar zombis · Arrastrar uno: seleccionarlo y moverlo · Mayús: quitar</translation>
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
        <translation>Un editor de mundos para Minecraft rd-20090515 y Classic.</translation>
    </message>
    <message>
        <source>The level to open.</source>
        <translation>El nivel que se abre.</translation>
    </message>
    <message>
        <source>Loam needs OpenGL 3.3, which the graphics driver does not offer. Update the driver, or install Mesa&apos;s. The command line, loam-cli, works without it.</source>
        <translation>Loam necesita OpenGL 3.3, que el controlador gráfico no ofrece. Actualízalo o instala el de Mesa. La línea de órdenes, loam-cli, funciona sin él.</translation>
    </message>
    <message>
        <source>Loam needs a display. The command line, loam-cli, works without one.</source>
        <translation>Loam necesita una pantalla. La línea de órdenes, loam-cli, funciona sin ella.</translation>
    </message>
</context>
<context>
    <name>loam::Autosave</name>
    <message>
        <source>Your work cannot be kept for recovery after a crash. %1</source>
        <translation>Tu trabajo no puede guardarse para recuperarlo tras un fallo. %1</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written.</source>
        <translation>No se puede escribir en la carpeta «%1».</translation>
    </message>
</context>
<context>
    <name>loam::BlockPanel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Id %1</source>
        <translation>Id %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Makes a new block like this one.</source>
        <translation>Crea un bloque nuevo como este.</translation>
    </message>
    <message>
        <source>Slabs</source>
        <translation>Losas</translation>
    </message>
    <message>
        <source>Makes its lower and its upper half.</source>
        <translation>Crea su mitad inferior y su mitad superior.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Makes its four upright halves.</source>
        <translation>Crea sus cuatro mitades verticales.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Peldaños</translation>
    </message>
    <message>
        <source>Makes its eight steps, each half as high and half as deep.</source>
        <translation>Crea sus ocho peldaños, cada uno con la mitad de alto y de fondo.</translation>
    </message>
    <message>
        <source>Redefine It for This Level</source>
        <translation>Redefinirlo para este nivel</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>The texture of all faces</source>
        <translation>La textura de todas las caras</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>The top&apos;s texture</source>
        <translation>La textura superior</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>The bottom&apos;s texture</source>
        <translation>La textura inferior</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>The texture toward -z</source>
        <translation>La textura hacia -z</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>The texture toward +x, and of a sprite</source>
        <translation>La textura hacia +x, y la de un sprite</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>The texture toward +z</source>
        <translation>La textura hacia +z</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>The texture toward -x</source>
        <translation>La textura hacia -x</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>How the clear parts of its textures are drawn.</source>
        <translation>Cómo se dibujan las partes transparentes de sus texturas.</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Opaco</translation>
    </message>
    <message>
        <source>Cut out, like glass</source>
        <translation>Recortado, como cristal</translation>
    </message>
    <message>
        <source>Cut out, like leaves</source>
        <translation>Recortado, como hojas</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Translúcido</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Multiplies its textures. ClassiCube takes the fog&apos;s colour for it, if the name has a #.</source>
        <translation>Multiplica sus texturas. ClassiCube usa para ello el color de la niebla, si el nombre lleva un #.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>With more than 0 it is never in shadow.</source>
        <translation>Con más de 0 nunca queda en sombra.</translation>
    </message>
    <message>
        <source>Casts a shadow</source>
        <translation>Da sombra</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Two crossed pictures, like a flower.</source>
        <translation>Dos imágenes cruzadas, como una flor.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>x, y and z, in sixteenths of a block. What reaches out of the block is drawn, but stops nobody.</source>
        <translation>x, y y z, en dieciseisavos de bloque. Lo que sobresale del bloque se dibuja, pero no detiene a nadie.</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Comportamiento</translation>
    </message>
    <message>
        <source>Collide</source>
        <translation>Colisión</translation>
    </message>
    <message>
        <source>What it does to a player.</source>
        <translation>Cómo afecta a un jugador.</translation>
    </message>
    <message>
        <source>Walk through</source>
        <translation>Se atraviesa andando</translation>
    </message>
    <message>
        <source>Swim through</source>
        <translation>Se atraviesa nadando</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Slippery ice</source>
        <translation>Hielo resbaladizo</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Of a player on it or in it.</source>
        <translation>La de un jugador sobre él o dentro.</translation>
    </message>
    <message>
        <source>Fog inside</source>
        <translation>Niebla interior</translation>
    </message>
    <message>
        <source>How thick the fog is for a player whose head is in it. Water has 12, and lava 229.</source>
        <translation>Densidad de la niebla para un jugador con la cabeza dentro. El agua tiene 12 y la lava 229.</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>Color de niebla</translation>
    </message>
    <message>
        <source>It is the same as the tint, if there is one.</source>
        <translation>Es el mismo que el tinte, si lo hay.</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Sustituto</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>What clients and formats without custom blocks show in its place.</source>
        <translation>Lo que muestran en su lugar los clientes y formatos sin bloques personalizados.</translation>
    </message>
    <message>
        <source>Remove the Definition</source>
        <translation>Quitar la definición</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message numerus="yes">
        <source>%n new block(s) in the Tiles dock.</source>
        <translation>
            <numerusform>Hay %n bloque nuevo para elegir.</numerusform>
            <numerusform>Hay %n bloques nuevos para elegir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has those already.</source>
        <translation>El nivel ya los tiene.</translation>
    </message>
    <message>
        <source>This is not a custom block. Duplicate it to make one.</source>
        <translation>Este no es un bloque personalizado. Duplícalo para crear uno.</translation>
    </message>
</context>
<context>
    <name>loam::BlockPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Drag to turn the block. Drag a handle to move that side of its box.</source>
        <translation>Arrastra para girar el bloque. Arrastra un tirador para mover ese lado de su caja.</translation>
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
        <translation>Radio</translation>
    </message>
    <message>
        <source>The keys [ and ] change it too, as do Ctrl and the wheel.</source>
        <translation>También lo cambian las teclas [ y ], y Ctrl con la rueda.</translation>
    </message>
</context>
<context>
    <name>loam::CensusChart</name>
    <message>
        <source>Counts over ticks</source>
        <translation>Recuentos a lo largo de los ticks</translation>
    </message>
    <message>
        <source>Play the world to chart its grass, dirt, bushes and zombies.</source>
        <translation>Pon el mundo en marcha para ver la evolución de hierba, tierra, arbustos y zombis.</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>tick %1</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Arbustos</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombis</translation>
    </message>
</context>
<context>
    <name>loam::ColourField</name>
    <message>
        <source>Back to the default</source>
        <translation>Volver al valor predeterminado</translation>
    </message>
</context>
<context>
    <name>loam::CommandPalette</name>
    <message>
        <source>Action or step</source>
        <translation>Acción o paso</translation>
    </message>
    <message>
        <source>Search actions, or type a step such as: fill rock</source>
        <translation>Busca acciones o escribe un paso como: fill rock</translation>
    </message>
    <message>
        <source>Enter runs · Tab completes · Esc closes</source>
        <translation>Intro ejecuta · Tab completa · Esc cierra</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>No action or step goes by that name.</source>
        <translation>Ninguna acción ni paso se llama así.</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>anterior</translation>
    </message>
</context>
<context>
    <name>loam::ComparePanel</name>
    <message>
        <source>Added</source>
        <translation>Añadidos</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitados</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Reemplazados</translation>
    </message>
    <message>
        <source>Changed places</source>
        <translation>Lugares cambiados</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>A click selects a place and goes there.</source>
        <translation>Un clic selecciona un lugar y va hasta él.</translation>
    </message>
    <message>
        <source>Comparing with “%1”…</source>
        <translation>Comparando con «%1»…</translation>
    </message>
    <message>
        <source>Choose a file or a backup under File &gt; Compare.</source>
        <translation>Elige un archivo o una copia de seguridad en Archivo &gt; Comparar.</translation>
    </message>
    <message>
        <source>The blocks are the same as in “%1”.</source>
        <translation>Los bloques son los mismos que en «%1».</translation>
    </message>
    <message>
        <source>This has changed since “%1”:</source>
        <translation>Esto ha cambiado desde «%1»:</translation>
    </message>
    <message>
        <source>The other level&apos;s size is %1.</source>
        <translation>El otro nivel mide %1.</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 más</translation>
    </message>
</context>
<context>
    <name>loam::ConditionRow</name>
    <message>
        <source>And, or</source>
        <translation>Y, o</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>Is, is not</source>
        <translation>Sí, no</translation>
    </message>
    <message>
        <source>is</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>one of</source>
        <translation>uno de</translation>
    </message>
    <message>
        <source>air</source>
        <translation>aire</translation>
    </message>
    <message>
        <source>exposed</source>
        <translation>a la vista</translation>
    </message>
    <message>
        <source>at heights</source>
        <translation>a la altura</translation>
    </message>
    <message>
        <source>in the selection</source>
        <translation>en la selección</translation>
    </message>
    <message>
        <source>on a slope of</source>
        <translation>en pendiente de</translation>
    </message>
    <message>
        <source>in patches</source>
        <translation>en manchas</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>junto a</translation>
    </message>
    <message>
        <source>on top of</source>
        <translation>encima de</translation>
    </message>
    <message>
        <source>under water</source>
        <translation>bajo el agua</translation>
    </message>
    <message>
        <source>in sunlight</source>
        <translation>al sol</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>de cara a</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>loam::Docks</name>
    <message>
        <source>Tiles</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombis</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
</context>
<context>
    <name>loam::EditMode</name>
    <message>
        <source>%1 · Middle: orbit · Right: fly</source>
        <translation>%1 · Central: orbitar · Der.: volar</translation>
    </message>
    <message>
        <source>Mouse: look · %1: fly · Space: up · Shift: down</source>
        <translation>Ratón: mirar · %1: volar · Espacio: subir · Mayús: bajar</translation>
    </message>
</context>
<context>
    <name>loam::EnvironmentPanel</name>
    <message>
        <source>Classic&apos;s sky and ocean</source>
        <translation>Cielo y océano de Classic</translation>
    </message>
    <message>
        <source>Without them, the level has the plain sky and the void of 2009.</source>
        <translation>Sin ellos, el nivel tiene el cielo liso y el vacío de 2009.</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océano</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The block that lies around the level, as far as the horizon.</source>
        <translation>El bloque que rodea el nivel hasta el horizonte.</translation>
    </message>
    <message>
        <source>The first height above the ocean.</source>
        <translation>La primera altura por encima del océano.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>The block of the ground under that, and of the level&apos;s sides and floor.</source>
        <translation>El bloque del suelo que hay debajo, y de los lados y el fondo del nivel.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desnivel</translation>
    </message>
    <message>
        <source>The height of that ground, from the ocean&apos;s level.</source>
        <translation>La altura de ese suelo, desde el nivel del océano.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Nubes</translation>
    </message>
    <message>
        <source>The height of the clouds.</source>
        <translation>La altura de las nubes.</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>Soleado</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>It falls around the camera, and moves while the world runs.</source>
        <translation>Cae alrededor de la cámara y se mueve mientras el mundo avanza.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>How far players can see, in blocks. 0 leaves it to each of them.</source>
        <translation>Hasta dónde ven los jugadores, en bloques. Con 0 lo decide cada uno.</translation>
    </message>
    <message>
        <source>Show that fog while editing</source>
        <translation>Mostrar esa niebla al editar</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturas</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>Volver al valor predeterminado</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>The file that Loam draws this level with.</source>
        <translation>El archivo con el que Loam dibuja este nivel.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Where players&apos; clients fetch the pack. Loam never opens it: download the pack yourself, and load it here.</source>
        <translation>De dónde obtienen el paquete los clientes de los jugadores. Loam nunca la abre: descarga tú el paquete y cárgalo aquí.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
</context>
<context>
    <name>loam::Files</name>
    <message>
        <source>Saving… %1%</source>
        <translation>Guardando… %1 %</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Abrir nivel</translation>
    </message>
    <message>
        <source>The recovery file “%1” could not be read.</source>
        <translation>No se pudo leer el archivo de recuperación «%1».</translation>
    </message>
    <message>
        <source>Reading recovered work</source>
        <translation>Leyendo el trabajo recuperado</translation>
    </message>
    <message>
        <source>Loam did not close properly, and “%1” had changes that were not saved. They are from %2.</source>
        <translation>Loam no se cerró correctamente y «%1» tenía cambios sin guardar. Son del %2.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Guardar nivel</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was opened or saved here.</source>
        <translation>Otro programa ha cambiado «%1» desde que se abrió o guardó aquí.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>Saving the level</source>
        <translation>Guardando el nivel</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>Se ha guardado «%1»</translation>
    </message>
    <message>
        <source>Saved “%1”, but the version before it could not be backed up</source>
        <translation>Se ha guardado «%1», pero no se pudo hacer copia de la versión anterior</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>«%1» tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Rescatar</translation>
    </message>
    <message>
        <source>%1, replaced %2</source>
        <translation>%1, reemplazado el %2</translation>
    </message>
    <message>
        <source>If the server is running, unload this level there first, with “/unload %1”. For its main level, stop the server. Otherwise it will write its own copy over yours.</source>
        <translation>Si el servidor está en marcha, descarga antes este nivel allí con «/unload %1». Si es su nivel principal, detén el servidor. De lo contrario, escribirá su copia sobre la tuya.</translation>
    </message>
</context>
<context>
    <name>loam::HistoryList</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message numerus="yes">
        <source>%Ln older step(s) dropped</source>
        <translation>
            <numerusform>%Ln paso antiguo descartado</numerusform>
            <numerusform>%Ln pasos antiguos descartados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2 steps)</source>
        <translation>%1 (%2 pasos)</translation>
    </message>
</context>
<context>
    <name>loam::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>loam::HotbarRow</name>
    <message>
        <source>Free: takes the tile in hand</source>
        <translation>Libre: toma el bloque en mano</translation>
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
        <translation>El controlador gráfico no puede dibujar el nivel.

%1</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Otro programa ha cambiado «%1».</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pau&amp;sa</translation>
    </message>
</context>
<context>
    <name>loam::MapPanel</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>loam::MaskButton</name>
    <message>
        <source>Across x</source>
        <translation>En x</translation>
    </message>
    <message>
        <source>Across z</source>
        <translation>En z</translation>
    </message>
    <message>
        <source>Tools may change</source>
        <translation>Las herramientas pueden cambiar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Turn All Off</source>
        <translation>Desactivar todo</translation>
    </message>
    <message>
        <source>Limit what tools change, or mirror it</source>
        <translation>Limitar o reflejar lo que cambian las herramientas</translation>
    </message>
    <message>
        <source>Mask on</source>
        <translation>Con máscara</translation>
    </message>
    <message>
        <source>Mirror on</source>
        <translation>Con espejo</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
</context>
<context>
    <name>loam::MaskEditor</name>
    <message>
        <source>Steep</source>
        <translation>Empinado</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Llano</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>A la vista</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Seabed</source>
        <translation>Fondo marino</translation>
    </message>
    <message>
        <source>In the shade</source>
        <translation>A la sombra</translation>
    </message>
    <message>
        <source>Add a Condition</source>
        <translation>Añadir una condición</translation>
    </message>
    <message>
        <source>The mask as text</source>
        <translation>La máscara como texto</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>A section through the middle of the selection, or of the level. Tools may change what is bright.</source>
        <translation>Un corte por el centro de la selección o del nivel. Las herramientas pueden cambiar lo que está iluminado.</translation>
    </message>
    <message>
        <source>“And” joins first, so each “or” begins another case.</source>
        <translation>«Y» une primero, así que cada «o» empieza otro caso.</translation>
    </message>
</context>
<context>
    <name>loam::PatternEditor</name>
    <message>
        <source>Weathered stone</source>
        <translation>Piedra desgastada</translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation>Sendero</translation>
    </message>
    <message>
        <source>Turf over soil</source>
        <translation>Césped sobre tierra</translation>
    </message>
    <message>
        <source>Banded cliff</source>
        <translation>Acantilado a franjas</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Manchas</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Degradado</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Franjas</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Cuadros</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Portapapeles</translation>
    </message>
    <message>
        <source>Hold Ctrl and click tiles to add them.</source>
        <translation>Mantén Ctrl y haz clic en bloques para añadirlos.</translation>
    </message>
    <message>
        <source>The pattern as text</source>
        <translation>El patrón como texto</translation>
    </message>
    <message>
        <source>How several tiles are laid out</source>
        <translation>Cómo se reparten varios bloques</translation>
    </message>
    <message>
        <source>By height</source>
        <translation>Según la altura</translation>
    </message>
    <message>
        <source>Along a drag</source>
        <translation>A lo largo del arrastre</translation>
    </message>
    <message>
        <source>By depth under the surface</source>
        <translation>Según la profundidad bajo la superficie</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Other patches</source>
        <translation>Otras manchas</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Across x</source>
        <translation>A través de x</translation>
    </message>
    <message>
        <source>Across z</source>
        <translation>A través de z</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Alturas</translation>
    </message>
    <message>
        <source>Otherwise the gradient spans what you paint.</source>
        <translation>Si no, el degradado abarca lo que pintes.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Blend: add the blocks whose colours lie between these</source>
        <translation>Fundir: añadir los bloques de colores intermedios</translation>
    </message>
    <message>
        <source>Parts of %1</source>
        <translation>Partes de %1</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Adelantar</translation>
    </message>
    <message>
        <source>Reverse the Order</source>
        <translation>Invertir el orden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>How far a brush goes to reach the last tile</source>
        <translation>Cuánto recorre un pincel hasta llegar al último bloque</translation>
    </message>
    <message>
        <source>In blocks</source>
        <translation>En bloques</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
</context>
<context>
    <name>loam::PlayMode</name>
    <message>
        <source>Paused · Click: go on · Esc: leave</source>
        <translation>En pausa · Clic: seguir · Esc: salir</translation>
    </message>
    <message>
        <source>%1, Space: move · Drag, or I J K L: look · Left: place · Right: break · Esc: leave · Enter: keep and save</source>
        <translation>%1, Espacio: moverse · Arrastrar o I J K L: mirar · Izquierdo: colocar · Derecho: romper · Esc: salir · Intro: conservar y guardar</translation>
    </message>
    <message>
        <source>%1, Space: move · Left: place · Right: break · R: respawn · G: zombie · Esc: leave · Enter: keep and save</source>
        <translation>%1, Espacio: moverse · Izquierdo: colocar · Derecho: romper · R: reaparecer · G: zombi · Esc: salir · Intro: conservar y guardar</translation>
    </message>
</context>
<context>
    <name>loam::PortalsPanel</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Portals, messages and zones</source>
        <translation>Portales, mensajes y zonas</translation>
    </message>
    <message>
        <source>A click chooses one and goes there.</source>
        <translation>Un clic elige uno y va hasta él.</translation>
    </message>
    <message>
        <source>To the level</source>
        <translation>Al nivel</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>The name of another of the server&apos;s levels, or nothing for this one.</source>
        <translation>El nombre de otro nivel del servidor, o nada para este.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Where the player&apos;s feet arrive.</source>
        <translation>Dónde llegan los pies del jugador.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>The server shows it in the chat. There &amp; starts a colour, @p is the player&apos;s name, and a / in front makes it a command.</source>
        <translation>El servidor lo muestra en el chat. Allí &amp; inicia un color, @p es el nombre del jugador y una / delante lo convierte en un comando.</translation>
    </message>
    <message>
        <source>Where a portal of that other level puts the player&apos;s feet.</source>
        <translation>Dónde deja los pies del jugador un portal de ese otro nivel.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What the server&apos;s commands call it.</source>
        <translation>Cómo la llaman los comandos del servidor.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Both corners are inside it.</source>
        <translation>Las dos esquinas quedan dentro.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Builders</source>
        <translation>Constructores</translation>
    </message>
    <message>
        <source>Advanced builders</source>
        <translation>Constructores avanzados</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operadores</translation>
    </message>
    <message>
        <source>Administrators</source>
        <translation>Administradores</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Propietarios</translation>
    </message>
    <message>
        <source>The lowest of the server&apos;s usual ranks that may build in it.</source>
        <translation>El más bajo de los rangos habituales del servidor que puede construir en ella.</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Se muestra</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>No se muestra</translation>
    </message>
    <message>
        <source>The colour of the faint box that players see.</source>
        <translation>El color de la caja tenue que ven los jugadores.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Llegada</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed. Click on the others in the level.</source>
        <translation>Solo se listan los primeros %L1. Haz clic en los demás dentro del nivel.</translation>
    </message>
    <message>
        <source>These work on an MCGalaxy server. A .cw keeps them, and so does a .lvl in a server&apos;s “levels” folder.</source>
        <translation>Funcionan en un servidor MCGalaxy. Un .cw los conserva, y también un .lvl en la carpeta «levels» de un servidor.</translation>
    </message>
    <message>
        <source>May build</source>
        <translation>Construyen</translation>
    </message>
</context>
<context>
    <name>loam::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Guardar preajuste</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Replace your preset “%1”?</source>
        <translation>¿Reemplazar tu preajuste «%1»?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save as a Preset…</source>
        <translation>Guardar como preajuste…</translation>
    </message>
    <message>
        <source>Remove This Preset</source>
        <translation>Quitar este preajuste</translation>
    </message>
</context>
<context>
    <name>loam::SeedGallery</name>
    <message>
        <source>Show other seeds</source>
        <translation>Mostrar otras semillas</translation>
    </message>
    <message>
        <source>Take seed %1</source>
        <translation>Usar la semilla %1</translation>
    </message>
</context>
<context>
    <name>loam::SelectionPanel</name>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>The lowest corner: x, y and z.</source>
        <translation>La esquina inferior: x, y, z.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>The highest corner, which is included.</source>
        <translation>La esquina superior, incluida.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replaces the tile that is chosen in the list with the tile in hand.</source>
        <translation>Reemplaza el bloque elegido en la lista por el que tienes en la mano.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Ahuecar</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Estratos</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Move the blocks</source>
        <translation>Mover los bloques</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Repeat them, or extend the level</source>
        <translation>Repetirlos o ampliar el nivel</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Copies, or blocks</source>
        <translation>Copias o bloques</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Apilar</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>No hay nada seleccionado</translation>
    </message>
</context>
<context>
    <name>loam::Session</name>
    <message>
        <source>This step needs %1 of history, and the budget is %2. If you go on, neither it nor any step before it can be undone.</source>
        <translation>Este paso necesita %1 de historial y el límite es %2. Si sigues, no podrás deshacer ni este paso ni los anteriores.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Deshaciendo</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Rehaciendo</translation>
    </message>
    <message>
        <source>Moving through the history</source>
        <translation>Recorriendo el historial</translation>
    </message>
    <message>
        <source>Resetting the simulation</source>
        <translation>Reiniciando la simulación</translation>
    </message>
</context>
<context>
    <name>loam::ShortcutEditor</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>The keys 1 to 9 belong to the hotbar.</source>
        <translation>Las teclas 1 a 9 son de la barra rápida.</translation>
    </message>
    <message>
        <source>%1 was in use, and has been taken from “%2”.</source>
        <translation>%1 estaba en uso y se le ha quitado a «%2».</translation>
    </message>
</context>
<context>
    <name>loam::SimulationPanel</name>
    <message>
        <source>Tick rate</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>As fast as possible</source>
        <translation>Lo más rápido posible</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Ticks a second. The game makes 20.</source>
        <translation>Ticks por segundo. El juego hace 20.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Ticks and frames a second, as they really are.</source>
        <translation>Ticks y fotogramas por segundo reales.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Steps this many at once.</source>
        <translation>Avanza tantos de una vez.</translation>
    </message>
    <message>
        <source>Goes back and forth through the ticks since the last edit.</source>
        <translation>Avanza y retrocede por los ticks desde la última edición.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Arbustos</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombis</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>How many blocks get a random tick, in percent of the game&apos;s one in 400.</source>
        <translation>Cuántos bloques reciben un tick aleatorio, en porcentaje del juego (uno de cada 400).</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Decides which blocks get the random ticks, and how new zombies wander.</source>
        <translation>Decide qué bloques reciben los ticks aleatorios y cómo vagan los zombis nuevos.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Capas informativas</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>How the player and the zombies walk, jump and fall.</source>
        <translation>Cómo andan, saltan y caen el jugador y los zombis.</translation>
    </message>
    <message>
        <source>For each tick. The game has %L1.</source>
        <translation>Por tick. El juego usa %L1.</translation>
    </message>
    <message>
        <source>%L1 TPS, %L2 FPS</source>
        <translation>%L1 TPS, %L2 FPS</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>loam::SliderField</name>
    <message>
        <source>Back to %1</source>
        <translation>Volver a %1</translation>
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
        <translation>Selección: %1</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>con luz</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>en sombra</translation>
    </message>
    <message>
        <source>Tick %1 · paused</source>
        <translation>Tick %1 · en pausa</translation>
    </message>
</context>
<context>
    <name>loam::TerrainPanel</name>
    <message>
        <source>Presets and recipes</source>
        <translation>Preajustes y recetas</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>A kind of landscape to start from. It keeps the seed and the size.</source>
        <translation>Un tipo de paisaje del que partir. Conserva la semilla y el tamaño.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Roll a new seed</source>
        <translation>Sortear otra semilla</translation>
    </message>
    <message>
        <source>A number or a word. The same seed always gives the same land.</source>
        <translation>Un número o una palabra. La misma semilla da siempre la misma tierra.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Width, height and length in blocks. The game&apos;s own size is 256, 64, 256.</source>
        <translation>Anchura, altura y longitud en bloques. El juego usa 256, 64, 256.</translation>
    </message>
    <message>
        <source>The heights that the height map&apos;s black and white stand for.</source>
        <translation>Las alturas que representan el negro y el blanco del mapa.</translation>
    </message>
    <message>
        <source>Black at</source>
        <translation>Negro en</translation>
    </message>
    <message>
        <source>White at</source>
        <translation>Blanco en</translation>
    </message>
    <message>
        <source>What is replaced</source>
        <translation>Qué se reemplaza</translation>
    </message>
    <message>
        <source>Spare blocks edited by hand</source>
        <translation>Respetar lo editado a mano</translation>
    </message>
    <message>
        <source>Only the selection&apos;s columns</source>
        <translation>Solo las columnas de la selección</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>The old ground gives way to the new over this many blocks inside the selection.</source>
        <translation>El suelo antiguo da paso al nuevo a lo largo de tantos bloques dentro de la selección.</translation>
    </message>
    <message>
        <source>No recipe made this level. A change here previews new terrain in its place.</source>
        <translation>Este nivel no viene de ninguna receta. Un cambio aquí muestra en su lugar una vista previa de terreno nuevo.</translation>
    </message>
</context>
<context>
    <name>loam::TerrainPictures</name>
    <message>
        <source>Pictures of the terrain&apos;s maps</source>
        <translation>Imágenes de los mapas del terreno</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>%1% cut off</source>
        <translation>%1 % cortado</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Alturas</translation>
    </message>
    <message>
        <source>%1% sunk</source>
        <translation>%1 % hundido</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selector</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
</context>
<context>
    <name>loam::Textures</name>
    <message>
        <source>The textures in “%1” could not be loaded.</source>
        <translation>No se pudieron cargar las texturas de «%1».</translation>
    </message>
    <message>
        <source>Load Textures</source>
        <translation>Cargar texturas</translation>
    </message>
    <message>
        <source>terrain.png, or a texture pack</source>
        <translation>terrain.png o un paquete de texturas</translation>
    </message>
    <message>
        <source>Loading the textures</source>
        <translation>Cargando las texturas</translation>
    </message>
    <message>
        <source>This level&apos;s texture pack, “%1”, was not found. Put it beside the level, or choose it under Level &gt; Load Textures for This Level.</source>
        <translation>No se encontró el paquete de texturas de este nivel, «%1». Ponlo junto al nivel o elígelo en Nivel &gt; Cargar texturas para este nivel.</translation>
    </message>
</context>
<context>
    <name>loam::TileGrid</name>
    <message>
        <source>Tiles</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>%1 (id %2). Ctrl and a click mixes tiles.</source>
        <translation>%1 (id %2). Ctrl y un clic mezcla bloques.</translation>
    </message>
    <message>
        <source>The format %1 cannot hold it: it would be saved as %2.</source>
        <translation>El formato %1 no lo admite: se guardaría como %2.</translation>
    </message>
</context>
<context>
    <name>loam::TilesPanel</name>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>2009</source>
        <translation>2009</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Naturaleza</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Obra</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Lana</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Propios</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Later Minecraft</source>
        <translation>Minecraft posterior</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>In this level</source>
        <translation>En este nivel</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Show pictures only</source>
        <translation>Mostrar solo imágenes</translation>
    </message>
</context>
<context>
    <name>loam::Transport</name>
    <message>
        <source>Simulating</source>
        <translation>Simulando</translation>
    </message>
    <message>
        <source>Running until the world has settled</source>
        <translation>Avanzando hasta que el mundo se asiente</translation>
    </message>
    <message>
        <source>No grass or bush can change any more.</source>
        <translation>Ya no puede cambiar ninguna hierba ni arbusto.</translation>
    </message>
</context>
<context>
    <name>loam::Viewport</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>loam::Workbench</name>
    <message>
        <source>Copying</source>
        <translation>Copiando</translation>
    </message>
    <message>
        <source>No blocks have been copied.</source>
        <translation>No se ha copiado ningún bloque.</translation>
    </message>
</context>
<context>
    <name>loam::ZombieList</name>
    <message>
        <source>%1, frozen</source>
        <translation>%1, congelado</translation>
    </message>
    <message>
        <source>Zombie</source>
        <translation>Zombi</translation>
    </message>
</context>
<context>
    <name>loam::ZombiesPanel</name>
    <message>
        <source>How many</source>
        <translation>Cuántos</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Spawn at random</source>
        <translation>Colocar al azar</translation>
    </message>
    <message>
        <source>They go inside the selection, if there is one.</source>
        <translation>Van dentro de la selección, si la hay.</translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation>Colocar con clics</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombis</translation>
    </message>
    <message numerus="yes">
        <source>%Ln zombie(s)</source>
        <translation>
            <numerusform>%Ln zombi</numerusform>
            <numerusform>%Ln zombis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fell off the world</source>
        <translation>
            <numerusform>%Ln se cayó del mundo</numerusform>
            <numerusform>%Ln se cayeron del mundo</numerusform>
        </translation>
    </message>
</context>
</TS>
