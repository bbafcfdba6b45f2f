<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import as a Paste…</source>
        <translation>导入并粘贴(&amp;I)…</translation>
    </message>
    <message>
        <source>Export &amp;Selection…</source>
        <translation>导出选区(&amp;S)…</translation>
    </message>
    <message>
        <source>Export &amp;Top View…</source>
        <translation>导出俯视图(&amp;T)…</translation>
    </message>
    <message>
        <source>Export &amp;Isometric View…</source>
        <translation>导出等轴测图(&amp;I)…</translation>
    </message>
    <message>
        <source>Export &amp;Height Map…</source>
        <translation>导出高度图(&amp;H)…</translation>
    </message>
    <message>
        <source>Export S&amp;creenshot…</source>
        <translation>导出截图(&amp;C)…</translation>
    </message>
    <message>
        <source>Export &amp;Web Page…</source>
        <translation>导出网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Level &amp;Properties…</source>
        <translation>关卡属性(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Apply Paste or Preview</source>
        <translation>应用粘贴或预览(&amp;A)</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>取消(&amp;N)</translation>
    </message>
    <message>
        <source>Command Pa&amp;lette…</source>
        <translation>命令面板(&amp;L)…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>填充选区(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>替换(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hollow</source>
        <translation>挖空(&amp;H)</translation>
    </message>
    <message>
        <source>Restore S&amp;trata</source>
        <translation>恢复地层(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>移动(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Stack…</source>
        <translation>堆叠(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Crop Level to Selection</source>
        <translation>将关卡裁剪到选区(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Extend Level…</source>
        <translation>扩展关卡(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Frame Selection or Level</source>
        <translation>框显选区或关卡(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>透视(&amp;P)</translation>
    </message>
    <message>
        <source>From the &amp;Top</source>
        <translation>俯视(&amp;T)</translation>
    </message>
    <message>
        <source>From the F&amp;ront</source>
        <translation>正视(&amp;R)</translation>
    </message>
    <message>
        <source>From the &amp;Side</source>
        <translation>侧视(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;lice at the Pointer, or Stop</source>
        <translation>在指针处剖切或停止(&amp;L)</translation>
    </message>
    <message>
        <source>Slice Lo&amp;wer</source>
        <translation>降低剖切面(&amp;W)</translation>
    </message>
    <message>
        <source>Slice &amp;Higher</source>
        <translation>升高剖切面(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ambient Occlusion</source>
        <translation>环境光遮蔽(&amp;A)</translation>
    </message>
    <message>
        <source>Use Loam&apos;s Own Textures</source>
        <translation>使用 Loam 自带纹理</translation>
    </message>
    <message>
        <source>R&amp;eset Layout</source>
        <translation>重置布局(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Roll a New Seed</source>
        <translation>随机新种子(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Recipe</source>
        <translation>复制配方(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Recipe</source>
        <translation>粘贴配方(&amp;P)</translation>
    </message>
    <message>
        <source>Import &amp;Height Map…</source>
        <translation>导入高度图(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>运行(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;ettle</source>
        <translation>至稳定(&amp;E)</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Playtest at the P&amp;ointer</source>
        <translation>从指针处试玩(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>操作方式(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Show the &amp;Hints Again</source>
        <translation>重新显示提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Loam</source>
        <translation>关于 Loam(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>地形(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;imulate</source>
        <translation>模拟(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open a &amp;Backup</source>
        <translation>打开备份(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>叠加层(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation>面板(&amp;D)</translation>
    </message>
    <message>
        <source>Light and shadow</source>
        <translation>光照与阴影</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>受光</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>阴影中</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>grass that will die</source>
        <translation>将枯死的草</translation>
    </message>
    <message>
        <source>bushes that will die</source>
        <translation>将枯死的灌木</translation>
    </message>
    <message>
        <source>dirt that will turn green</source>
        <translation>将变绿的泥土</translation>
    </message>
    <message>
        <source>Recent changes</source>
        <translation>最近的变化</translation>
    </message>
    <message>
        <source>in about the last 100 ticks</source>
        <translation>约最近 100 刻内</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>可达范围</translation>
    </message>
    <message>
        <source>reachable from the spawn</source>
        <translation>可从出生点到达</translation>
    </message>
    <message>
        <source>a trap, with no way back</source>
        <translation>无法返回的陷阱</translation>
    </message>
    <message>
        <source>the route to the pointer</source>
        <translation>通往指针的路线</translation>
    </message>
    <message>
        <source>Playtest path</source>
        <translation>试玩路径</translation>
    </message>
    <message>
        <source>walked</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>jumped</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>fell</source>
        <translation>坠落</translation>
    </message>
    <message>
        <source>Bodies&apos; boxes</source>
        <translation>碰撞箱</translation>
    </message>
    <message>
        <source>on the ground</source>
        <translation>在地面</translation>
    </message>
    <message>
        <source>in the air</source>
        <translation>在空中</translation>
    </message>
    <message>
        <source>Chunk borders</source>
        <translation>区块边界</translation>
    </message>
    <message>
        <source>every 32 blocks</source>
        <translation>每 32 格</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>泛洪填充</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>雕刻</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>僵尸</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>出生点</translation>
    </message>
    <message>
        <source>Mar&amp;kers</source>
        <translation>标记(&amp;K)</translation>
    </message>
    <message>
        <source>Point at a block first.</source>
        <translation>请先指向一个方块。</translation>
    </message>
    <message>
        <source>Select &amp;Joined Blocks at the Pointer</source>
        <translation>选择指针处相连的方块(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Pick the Tile at the Pointer</source>
        <translation>拾取指针处的方块(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Smaller Brush</source>
        <translation>缩小笔刷(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation>增大笔刷(&amp;L)</translation>
    </message>
    <message>
        <source>H&amp;ide the Docks</source>
        <translation>隐藏面板(&amp;I)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Move the Spawn to the Pointer</source>
        <translation>将出生点移到指针处(&amp;M)</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Compare with the &amp;Saved File</source>
        <translation>与已保存的文件比较(&amp;S)</translation>
    </message>
    <message>
        <source>Compare with Another &amp;File…</source>
        <translation>与另一个文件比较(&amp;F)…</translation>
    </message>
    <message>
        <source>Stop &amp;Comparing</source>
        <translation>停止比较(&amp;C)</translation>
    </message>
    <message>
        <source>Rest&amp;ore the Selection</source>
        <translation>恢复选区(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Restore Brush</source>
        <translation>恢复笔刷</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>环境(&amp;E)</translation>
    </message>
    <message>
        <source>Load &amp;Textures for This Level…</source>
        <translation>为此关卡加载纹理(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;List Portals, Messages and Zones</source>
        <translation>列出传送门、消息和区域(&amp;L)</translation>
    </message>
    <message>
        <source>Edit the &amp;Block in Hand</source>
        <translation>编辑手中的方块(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Import Block Definitions…</source>
        <translation>导入方块定义(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport Block Definitions…</source>
        <translation>导出方块定义(&amp;X)…</translation>
    </message>
    <message>
        <source>Sk&amp;y and Ocean</source>
        <translation>天空和海洋(&amp;Y)</translation>
    </message>
    <message>
        <source>Load Te&amp;xtures for All Levels…</source>
        <translation>为所有关卡加载纹理(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Portals, Messages and Zones</source>
        <translation>传送门、消息和区域</translation>
    </message>
</context>
<context>
    <name>AtlasPicker</name>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>It may lie past the atlas that is loaded.</source>
        <translation>可以超出已加载的图集。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Reading the copied blocks</source>
        <translation>正在读取复制的方块</translation>
    </message>
</context>
<context>
    <name>Comparer</name>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Change properties</source>
        <translation>更改属性</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>这是文件夹或设备，不是文件</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file is cut short, perhaps by an interrupted save or download</source>
        <translation>文件不完整，可能是保存或下载被中断</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>文件已损坏：%1</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 bytes</source>
        <translation>文件超过 %1 字节的上限</translation>
    </message>
    <message>
        <source>this is not a level in a format that Loam reads (%1)</source>
        <translation>这不是 Loam 可读取格式的关卡（%1）</translation>
    </message>
    <message>
        <source>this is the level.dat of a modern Minecraft world, which holds no blocks</source>
        <translation>这是现代 Minecraft 世界的 level.dat，其中不含方块</translation>
    </message>
    <message>
        <source>the file is damaged: its tag &quot;%1&quot; is missing or invalid</source>
        <translation>文件已损坏：标签“%1”缺失或无效</translation>
    </message>
    <message>
        <source>the file is damaged: its size is %1, but it holds %2 blocks</source>
        <translation>文件已损坏：尺寸为 %1，却包含 %2 个方块</translation>
    </message>
    <message>
        <source>the file&apos;s tags are nested deeper than the limit of %1</source>
        <translation>文件的标签嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 tags</source>
        <translation>文件超过 %1 个标签的上限</translation>
    </message>
    <message>
        <source>the file was saved by a newer Loam (format version %1)</source>
        <translation>文件由更新版本的 Loam 保存（格式版本 %1）</translation>
    </message>
    <message>
        <source>the name does not say which format to write; end it with one of %1</source>
        <translation>无法从名称判断要写入的格式；请以 %1 之一结尾</translation>
    </message>
    <message>
        <source>this format holds only levels of %1, and this one is %2; save it as .cw</source>
        <translation>此格式只能保存 %1 的关卡，而当前为 %2；请保存为 .cw</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size; write it like 256x64x256</source>
        <translation>“%1”不是尺寸；请写成 256x64x256 的形式</translation>
    </message>
    <message>
        <source>the size %1 is past the limits: 1 to %2 blocks a side, and %3 in all</source>
        <translation>尺寸 %1 超出限制：每边 1 至 %2 格，总计至多 %3 格</translation>
    </message>
    <message>
        <source>%1 zombies are more than the limit of %2</source>
        <translation>%1 个僵尸超过了 %2 的上限</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>%1 must be on or off, not &quot;%2&quot;</source>
        <translation>%1 必须是 on 或 off，而不是“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seed; give a word, or a whole number that fits in 64 bits</source>
        <translation>“%1”不是种子；请输入一个词或 64 位以内的整数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE</source>
        <translation>“%1”不是“键=值”的形式</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here; the nearest valid word is &quot;%2&quot;</source>
        <translation>此处无法识别“%1”；最接近的有效词是“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one word too many; the step is: %2</source>
        <translation>“%1”是多余的；该步骤的格式为：%2</translation>
    </message>
    <message>
        <source>something is missing; the step is: %1</source>
        <translation>缺少内容；该步骤的格式为：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place; write it like 10,20,30</source>
        <translation>“%1”不是坐标；请写成 10,20,30 的形式</translation>
    </message>
    <message>
        <source>nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>the selection lies outside the level</source>
        <translation>选区在关卡之外</translation>
    </message>
    <message>
        <source>nothing has been copied</source>
        <translation>尚未复制任何内容</translation>
    </message>
    <message>
        <source>this is not a PNG image</source>
        <translation>这不是 PNG 图像</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels, and a side may be at most %3</source>
        <translation>图像为 %1×%2 像素，而每边至多 %3</translation>
    </message>
    <message>
        <source>the world cannot settle while the tick density is 0</source>
        <translation>随机刻密度为 0 时，世界无法稳定</translation>
    </message>
    <message>
        <source>%1 is outside the level, which is %2</source>
        <translation>%1 在关卡之外，关卡尺寸为 %2</translation>
    </message>
    <message>
        <source>a player with their feet at %1 would be inside a block</source>
        <translation>脚位于 %1 的玩家会卡在方块里</translation>
    </message>
    <message>
        <source>Loam reads the format %1, but does not write it; save as .cw</source>
        <translation>Loam 能读取 %1 格式但不能写入；请保存为 .cw</translation>
    </message>
    <message>
        <source>the file inflates to more than %1 bytes, far more than the level that it describes</source>
        <translation>文件解压后超过 %1 字节，远大于它所描述的关卡</translation>
    </message>
    <message>
        <source>no part of the file can be read</source>
        <translation>文件的任何部分都无法读取</translation>
    </message>
    <message>
        <source>this is a Litematica schematic; export it as .schem first</source>
        <translation>这是 Litematica 原理图；请先导出为 .schem</translation>
    </message>
    <message>
        <source>this is a structure or data file of modern Minecraft, not a level</source>
        <translation>这是现代 Minecraft 的结构或数据文件，不是关卡</translation>
    </message>
    <message>
        <source>this is an image, not a level; it can be imported as a height map</source>
        <translation>这是图像而不是关卡；可以作为高度图导入</translation>
    </message>
    <message>
        <source>this is a zip archive; unpack it, and open the level inside</source>
        <translation>这是 zip 压缩包；请解压后打开其中的关卡</translation>
    </message>
    <message>
        <source>a .vox file holds at most %1 blocks that are not air</source>
        <translation>.vox 文件至多容纳 %1 个非空气方块</translation>
    </message>
    <message>
        <source>this archive holds no readable terrain.png</source>
        <translation>此压缩包中没有可读取的 terrain.png</translation>
    </message>
    <message>
        <source>the web player has not been built; ./dev build adds it</source>
        <translation>尚未构建网页播放器；运行 ./dev build 即可添加</translation>
    </message>
    <message>
        <source>a level of %1 is too large for a browser; a page holds at most %2 blocks</source>
        <translation>%1 的关卡对浏览器来说太大；网页至多容纳 %2 个方块</translation>
    </message>
    <message>
        <source>the image is %1 pixels wide; a terrain.png has 16 cells in a row, and is at most %2 wide</source>
        <translation>图像宽 %1 像素；terrain.png 每行应有 16 格，且宽度至多 %2</translation>
    </message>
    <message>
        <source>Run the simulation</source>
        <translation>运行模拟</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Makes one dab of the paint brush.</source>
        <translation>用画笔点画一次。</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>泛洪填充</translation>
    </message>
    <message>
        <source>Fills the joined blocks of one tile, up to 32 away; with &quot;down&quot;, nothing higher.</source>
        <translation>填充 32 格内相连的同种方块；加上“down”则不向上填充。</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Scatters tiles on the ground in the selection, where they would survive.</source>
        <translation>在选区地面上能存活的位置散布方块。</translation>
    </message>
    <message>
        <source>Makes one dab of the sculpting brush. Y is the height to flatten to.</source>
        <translation>用雕刻笔刷点一次。Y 是整平的目标高度。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Draws a line between two cells.</source>
        <translation>在两格之间画直线。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Draws a box between two corners.</source>
        <translation>在两个角之间画长方体。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>Draws the four sides of a box.</source>
        <translation>画出长方体的四个侧面。</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Draws the ball that fills a box.</source>
        <translation>画出内切于长方体的球体。</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Draws the upright cylinder that fills a box.</source>
        <translation>画出内切于长方体的竖直圆柱。</translation>
    </message>
    <message>
        <source>Repeats later brushes and shapes across the middle of the level.</source>
        <translation>以关卡中线为轴镜像后续的笔刷和形状。</translation>
    </message>
    <message>
        <source>Keep playtest blocks</source>
        <translation>保留试玩中的方块</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Selects the box between two corners, or the joined blocks of one tile.</source>
        <translation>选择两角之间的长方体，或相连的同种方块。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replaces one tile, or a list of them, in the selection.</source>
        <translation>替换选区中的一种或多种方块。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Fills the selection with air.</source>
        <translation>用空气填充选区。</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>挖空</translation>
    </message>
    <message>
        <source>Leaves a shell of what is solid in the selection.</source>
        <translation>将选区中的实体只留下外壳。</translation>
    </message>
    <message>
        <source>Restore strata</source>
        <translation>恢复地层</translation>
    </message>
    <message>
        <source>Lays grass over dirt over rock in the selection&apos;s ground.</source>
        <translation>在选区地面自上而下铺设草、泥土和岩石。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Moves the selected blocks, and leaves air.</source>
        <translation>移动所选方块，原处留下空气。</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>堆叠</translation>
    </message>
    <message>
        <source>Repeats the selection toward +x, -x, +y, -y, +z or -z.</source>
        <translation>朝 +x、-x、+y、-y、+z 或 -z 方向重复选区。</translation>
    </message>
    <message>
        <source>Copies the selection to the clipboard.</source>
        <translation>将选区复制到剪贴板。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copies the selection, then deletes it.</source>
        <translation>复制选区，然后将其删除。</translation>
    </message>
    <message>
        <source>Turns the clipboard clockwise, as seen from above.</source>
        <translation>按俯视方向顺时针旋转剪贴板内容。</translation>
    </message>
    <message>
        <source>Mirrors the clipboard along an axis.</source>
        <translation>沿某个轴翻转剪贴板内容。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Pastes the clipboard with its lowest corner there.</source>
        <translation>粘贴剪贴板内容，使其最低角位于该处。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Cuts the level down to the selection&apos;s box.</source>
        <translation>将关卡裁剪到选区的范围。</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Adds air on the level&apos;s side +x, -x, +y, -y, +z or -z.</source>
        <translation>在关卡的 +x、-x、+y、-y、+z 或 -z 一侧添加空气。</translation>
    </message>
    <message>
        <source>Move the spawn</source>
        <translation>移动出生点</translation>
    </message>
    <message>
        <source>Puts the player&apos;s feet there. Yaw 0 faces -z, and 90 faces +x.</source>
        <translation>将玩家的脚放在该处。偏航角 0 朝向 -z，90 朝向 +x。</translation>
    </message>
    <message>
        <source>Places one zombie, or scatters some over the selection or the level.</source>
        <translation>放置一个僵尸，或在选区或关卡中散布多个。</translation>
    </message>
    <message>
        <source>Runs the world for so many ticks.</source>
        <translation>让世界运行指定的刻数。</translation>
    </message>
    <message>
        <source>Takes back the last step that changed the level or the selection.</source>
        <translation>撤销上一个更改了关卡或选区的步骤。</translation>
    </message>
    <message>
        <source>Makes the last undone step again.</source>
        <translation>重新执行上一个撤销的步骤。</translation>
    </message>
    <message>
        <source>the mobs</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>the end of a name longer than %1 bytes</source>
        <translation>名称中超过 %1 字节的部分</translation>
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
        <translation>方块定义</translation>
    </message>
    <message>
        <source>other programs&apos; metadata</source>
        <translation>其他程序的元数据</translation>
    </message>
    <message>
        <source>%1 of the %2 blocks are missing and became air, from the height %3 up</source>
        <translation>%2 个方块中有 %1 个缺失并变为空气，从高度 %3 起</translation>
    </message>
    <message>
        <source>what followed the damage is lost, and blocks near it may be wrong</source>
        <translation>损坏处之后的内容已丢失，附近的方块可能有误</translation>
    </message>
    <message>
        <source>the server&apos;s metadata</source>
        <translation>服务器的元数据</translation>
    </message>
    <message>
        <source>fCraft</source>
        <translation>fCraft</translation>
    </message>
    <message>
        <source>%1 becomes %2 (blocks: %3)</source>
        <translation>%1 变为 %2（方块数：%3）</translation>
    </message>
    <message>
        <source>the zombies (%1)</source>
        <translation>僵尸（%1）</translation>
    </message>
    <message>
        <source>the terrain recipe</source>
        <translation>地形配方</translation>
    </message>
    <message>
        <source>the simulation settings</source>
        <translation>模拟设置</translation>
    </message>
    <message>
        <source>the spawn</source>
        <translation>出生点</translation>
    </message>
    <message>
        <source>the name and author</source>
        <translation>名称和作者</translation>
    </message>
    <message>
        <source>the colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>the zones (%1)</source>
        <translation>区域（%1）</translation>
    </message>
    <message>
        <source>the ranks that may visit and build</source>
        <translation>允许访问和建造的等级</translation>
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
        <translation>2009 年的 level.dat</translation>
    </message>
    <message>
        <source>MCEdit schematic</source>
        <translation>MCEdit 原理图</translation>
    </message>
    <message>
        <source>Sponge schematic</source>
        <translation>Sponge 原理图</translation>
    </message>
    <message>
        <source>MagicaVoxel</source>
        <translation>MagicaVoxel</translation>
    </message>
    <message>
        <source>As shipped</source>
        <translation>原版</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>轻飘</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>起跳速度</translation>
    </message>
    <message>
        <source>Ground push</source>
        <translation>地面加速</translation>
    </message>
    <message>
        <source>Air push</source>
        <translation>空中加速</translation>
    </message>
    <message>
        <source>Ground slide</source>
        <translation>地面滑行</translation>
    </message>
    <message>
        <source>Zombie jumps</source>
        <translation>僵尸跳跃</translation>
    </message>
    <message>
        <source>Zombie turns</source>
        <translation>僵尸转向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>地貌</translation>
    </message>
    <message>
        <source>Flatness</source>
        <translation>平坦度</translation>
    </message>
    <message>
        <source>The maps&apos; heights are divided by this. Less gives taller hills.</source>
        <translation>各噪声图的高度会除以此值。值越小，山丘越高。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Raises or lowers all the land, in blocks from a third of the level&apos;s height.</source>
        <translation>整体升降陆地，以关卡高度的三分之一为基准，单位为格。</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>山脊</translation>
    </message>
    <message>
        <source>Adds mountain ranges up to this many blocks high.</source>
        <translation>添加最高达此格数的山脉。</translation>
    </message>
    <message>
        <source>Canyons</source>
        <translation>峡谷</translation>
    </message>
    <message>
        <source>Cuts winding gorges this many blocks deep.</source>
        <translation>切出此深度的蜿蜒峡谷。</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>岛屿化</translation>
    </message>
    <message>
        <source>Sinks the land toward the level&apos;s edges. This is the percent of the way to the middle that sinks.</source>
        <translation>使陆地向关卡边缘下沉。此值为从边缘到中心下沉部分的百分比。</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>梯田</translation>
    </message>
    <message>
        <source>Cuts slopes into steps this many blocks high.</source>
        <translation>将斜坡切成此高度的台阶。</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>侵蚀</translation>
    </message>
    <message>
        <source>Lets steep ground slide downhill, for this many rounds.</source>
        <translation>让陡峭地面向下滑落的轮数。</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>How many tunnels wind through the ground.</source>
        <translation>地下蜿蜒隧道的多少。</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>The percent of the grass that has a bush on it.</source>
        <translation>长有灌木的草地所占的百分比。</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>Starts from a plain of rock under one layer of grass, at two thirds of the level&apos;s height.</source>
        <translation>从一层草覆盖的岩石平原开始，位于关卡高度的三分之二处。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>More levels give smaller, steeper features.</source>
        <translation>层级越多，地形起伏越小越陡。</translation>
    </message>
    <message>
        <source>Fuzz</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>How far the broadest features rise above and sink below the middle.</source>
        <translation>最大尺度的地形高出或低于中值的幅度。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>The height of the hills and bumps, in percent of the game&apos;s.</source>
        <translation>山丘和凸起的高度，以原版的百分比计。</translation>
    </message>
    <message>
        <source>Own seed</source>
        <translation>独立种子</translation>
    </message>
    <message>
        <source>Keeps this map the same whatever the level&apos;s seed. With 0 it follows that seed.</source>
        <translation>使此噪声图不随关卡种子变化。为 0 时跟随关卡种子。</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>地层</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>表层</translation>
    </message>
    <message>
        <source>The tile of the surface.</source>
        <translation>地表的方块。</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>土层</translation>
    </message>
    <message>
        <source>The tile under the surface.</source>
        <translation>地表之下的方块。</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>岩层</translation>
    </message>
    <message>
        <source>The tile of the depths.</source>
        <translation>深处的方块。</translation>
    </message>
    <message>
        <source>Least soil</source>
        <translation>最小土厚</translation>
    </message>
    <message>
        <source>Stone lies at least this many blocks below the surface. With 0 it can lie bare.</source>
        <translation>岩层至少位于地表以下此格数处。为 0 时可以裸露。</translation>
    </message>
    <message>
        <source>Height A: the ground</source>
        <translation>高度 A：地面</translation>
    </message>
    <message>
        <source>Height B: plateaus</source>
        <translation>高度 B：高地</translation>
    </message>
    <message>
        <source>Selector: where plateaus stand</source>
        <translation>选择图：高地的位置</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Plateaus can stand where the selector reaches this. Less gives more of them.</source>
        <translation>选择图达到此值处可出现高地。值越小，高地越多。</translation>
    </message>
    <message>
        <source>Rock: where the soil ends</source>
        <translation>岩石：土层的底界</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原版</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脉</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation>平顶山</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>泥土</translation>
    </message>
    <message>
        <source>Stone brick</source>
        <translation>石砖</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>基岩</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Still water</source>
        <translation>静止的水</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Still lava</source>
        <translation>静止的熔岩</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙子</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>沙砾</translation>
    </message>
    <message>
        <source>Gold ore</source>
        <translation>金矿石</translation>
    </message>
    <message>
        <source>Iron ore</source>
        <translation>铁矿石</translation>
    </message>
    <message>
        <source>Coal ore</source>
        <translation>煤矿石</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>原木</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>树叶</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>海绵</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Red wool</source>
        <translation>红色羊毛</translation>
    </message>
    <message>
        <source>Orange wool</source>
        <translation>橙色羊毛</translation>
    </message>
    <message>
        <source>Yellow wool</source>
        <translation>黄色羊毛</translation>
    </message>
    <message>
        <source>Lime wool</source>
        <translation>黄绿色羊毛</translation>
    </message>
    <message>
        <source>Green wool</source>
        <translation>绿色羊毛</translation>
    </message>
    <message>
        <source>Teal wool</source>
        <translation>蓝绿色羊毛</translation>
    </message>
    <message>
        <source>Aqua wool</source>
        <translation>水蓝色羊毛</translation>
    </message>
    <message>
        <source>Cyan wool</source>
        <translation>青色羊毛</translation>
    </message>
    <message>
        <source>Blue wool</source>
        <translation>蓝色羊毛</translation>
    </message>
    <message>
        <source>Indigo wool</source>
        <translation>靛蓝色羊毛</translation>
    </message>
    <message>
        <source>Violet wool</source>
        <translation>紫色羊毛</translation>
    </message>
    <message>
        <source>Magenta wool</source>
        <translation>品红色羊毛</translation>
    </message>
    <message>
        <source>Pink wool</source>
        <translation>粉红色羊毛</translation>
    </message>
    <message>
        <source>Black wool</source>
        <translation>黑色羊毛</translation>
    </message>
    <message>
        <source>Grey wool</source>
        <translation>灰色羊毛</translation>
    </message>
    <message>
        <source>White wool</source>
        <translation>白色羊毛</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>蒲公英</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>玫瑰</translation>
    </message>
    <message>
        <source>Brown mushroom</source>
        <translation>棕色蘑菇</translation>
    </message>
    <message>
        <source>Red mushroom</source>
        <translation>红色蘑菇</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金块</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>铁块</translation>
    </message>
    <message>
        <source>Double slab</source>
        <translation>双层台阶</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>台阶</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>TNT</source>
        <translation>TNT</translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation>书架</translation>
    </message>
    <message>
        <source>Mossy cobblestone</source>
        <translation>苔石</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>黑曜石</translation>
    </message>
    <message>
        <source>Cobblestone slab</source>
        <translation>圆石台阶</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳索</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>砂岩</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Light pink wool</source>
        <translation>浅粉色羊毛</translation>
    </message>
    <message>
        <source>Forest green wool</source>
        <translation>深绿色羊毛</translation>
    </message>
    <message>
        <source>Brown wool</source>
        <translation>棕色羊毛</translation>
    </message>
    <message>
        <source>Deep blue wool</source>
        <translation>深蓝色羊毛</translation>
    </message>
    <message>
        <source>Turquoise wool</source>
        <translation>松石色羊毛</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>Ceramic tile</source>
        <translation>瓷砖</translation>
    </message>
    <message>
        <source>Magma</source>
        <translation>岩浆块</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>板条箱</translation>
    </message>
    <message>
        <source>Dressed stone</source>
        <translation>细琢石</translation>
    </message>
    <message>
        <source>Change simulation settings</source>
        <translation>更改模拟设置</translation>
    </message>
    <message>
        <source>Remove zombies</source>
        <translation>移除僵尸</translation>
    </message>
    <message>
        <source>Freeze zombies</source>
        <translation>冻结僵尸</translation>
    </message>
    <message>
        <source>Thaw zombies</source>
        <translation>解冻僵尸</translation>
    </message>
    <message>
        <source>Generate terrain</source>
        <translation>生成地形</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>绘制形状</translation>
    </message>
    <message>
        <source>Move a zombie</source>
        <translation>移动僵尸</translation>
    </message>
    <message>
        <source>Place zombies</source>
        <translation>放置僵尸</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile; write it like rock, 300, 35:14, oak_stairs[facing=east] or rgb:ff8800</source>
        <translation>“%1”不是方块；请写成 rock、300、35:14、oak_stairs[facing=east] 或 rgb:ff8800 的形式</translation>
    </message>
    <message>
        <source>the level has no tile %1</source>
        <translation>关卡的方块表中没有方块 %1</translation>
    </message>
    <message>
        <source>a level holds at most %1 kinds of block</source>
        <translation>一个关卡至多容纳 %1 种方块</translation>
    </message>
    <message>
        <source>no id up to %1 is free for the custom block &quot;%2&quot;</source>
        <translation>%1 以内没有空闲的 ID 可供自定义方块“%2”使用</translation>
    </message>
    <message>
        <source>this format cannot hold so many blocks of so many kinds; save it as .cw</source>
        <translation>此格式无法保存数量和种类如此多的方块；请保存为 .cw</translation>
    </message>
    <message>
        <source>this is a structure of Minecraft&apos;s Bedrock Edition, which Loam does not read; convert it to .schem first</source>
        <translation>这是 Minecraft 基岩版的结构，Loam 无法读取；请先转换为 .schem</translation>
    </message>
    <message>
        <source>you are not in this file&apos;s group, and saving would take away that group&apos;s access; save a copy instead</source>
        <translation>你不在文件所属的用户组中，保存会使文件失去该组，其他人也将无法访问；请改为保存副本</translation>
    </message>
    <message>
        <source>the server&apos;s pending physics (%1)</source>
        <translation>服务器待处理的物理更新（%1）</translation>
    </message>
    <message>
        <source>the finer details of later Minecraft&apos;s block states (blocks: %1)</source>
        <translation>后续版本 Minecraft 方块状态的细节（方块数：%1）</translation>
    </message>
    <message>
        <source>what chests, signs and other blocks contain (%1)</source>
        <translation>箱子、告示牌及其他方块中的内容（%1）</translation>
    </message>
    <message>
        <source>the entities (%1)</source>
        <translation>实体（%1）</translation>
    </message>
    <message>
        <source>the height of the ocean</source>
        <translation>海面高度</translation>
    </message>
    <message>
        <source>the height of the clouds</source>
        <translation>云层高度</translation>
    </message>
    <message>
        <source>WorldEdit&apos;s paste origin</source>
        <translation>WorldEdit 的粘贴原点</translation>
    </message>
    <message>
        <source>the biomes</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>the data values, which Classic&apos;s blocks do not have</source>
        <translation>数据值（Classic 的方块没有数据值）</translation>
    </message>
    <message>
        <source>perhaps some data of entities from an older Minecraft than the rest, such as a sign&apos;s text (%1)</source>
        <translation>可能还有部分实体的数据，如告示牌的文字，这些实体来自比其余内容更旧的 Minecraft 版本（%1）</translation>
    </message>
    <message>
        <source>the file&apos;s materials, unused colours and separate models</source>
        <translation>文件的材质、未使用的颜色和独立模型</translation>
    </message>
    <message>
        <source>the palette is full, so some tiles take a similar colour (blocks: %1)</source>
        <translation>调色板已满，部分方块将改用相近的颜色（方块数：%1）</translation>
    </message>
    <message>
        <source>another program has resized this level, so what Loam kept about its cells no longer fits and was left out</source>
        <translation>另一个程序改变了此关卡的大小，Loam 保存的单元格信息已不再适用，因此被略去</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Raise the ground</source>
        <translation>抬高地面</translation>
    </message>
    <message>
        <source>Lower the ground</source>
        <translation>降低地面</translation>
    </message>
    <message>
        <source>Smooth the ground</source>
        <translation>平滑地面</translation>
    </message>
    <message>
        <source>Flatten the ground</source>
        <translation>整平地面</translation>
    </message>
    <message>
        <source>Roughen the ground</source>
        <translation>使地面粗糙</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>%1 of the blocks stayed, because the mask or the slice bars their way</source>
        <translation>有 %1 个方块因被蒙版或剖切挡住而留在原处</translation>
    </message>
    <message>
        <source>the paste brought %1 of its block definitions along</source>
        <translation>粘贴的内容带来了 %1 个方块定义</translation>
    </message>
    <message>
        <source>%1 of the pasted custom blocks got a new id, because this level uses the old one: %2</source>
        <translation>粘贴的自定义方块中有 %1 个因原 ID 已被本关卡占用而获得了新 ID：%2</translation>
    </message>
    <message>
        <source>%1 of the pasted ids will look as this level defines them: %2</source>
        <translation>粘贴的 ID 中有 %1 个将按本关卡的定义显示：%2</translation>
    </message>
    <message>
        <source>%1 of the blocks exist only in Indev, and were given a similar tile</source>
        <translation>有 %1 个方块只存在于 Indev，已换成相似的方块</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>the mask, the slice or the level&apos;s edge keeps out %1 of the pasted blocks</source>
        <translation>蒙版、剖切或关卡边缘挡住了 %1 个粘贴的方块</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>a level holds at most %1 entities, block entities, portals, messages and zones</source>
        <translation>一个关卡最多容纳 %1 个实体、方块实体、传送门、消息和区域</translation>
    </message>
    <message>
        <source>%1 must be a colour of six hexadecimal digits, such as 99ccff, not &quot;%2&quot;; in a step, leave out the #</source>
        <translation>%1 必须是六位十六进制颜色（如 99ccff），而不是“%2”；在步骤中请省略 #</translation>
    </message>
    <message>
        <source>a quotation mark has no partner</source>
        <translation>有一个引号没有配对</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a server&apos;s level, which has only letters, digits and . _ + -</source>
        <translation>“%1”不能作为服务器关卡的名称，名称只能包含字母、数字和 . _ + -</translation>
    </message>
    <message>
        <source>the text must have from 1 to %1 characters</source>
        <translation>文本必须有 1 到 %1 个字符</translation>
    </message>
    <message>
        <source>this is not a list of block definitions in MCGalaxy&apos;s JSON: %1</source>
        <translation>这不是 MCGalaxy JSON 格式的方块定义列表：%1</translation>
    </message>
    <message>
        <source>in the server&apos;s %1, %2</source>
        <translation>在服务器的 %1 中，%2</translation>
    </message>
    <message>
        <source>the database reports: %1</source>
        <translation>数据库报告：%1</translation>
    </message>
    <message>
        <source>another program has locked the server&apos;s database; unload the level or stop the server, and try again</source>
        <translation>其他程序锁定了服务器的数据库；请卸载关卡或停止服务器后重试</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>阳光</translation>
    </message>
    <message>
        <source>Place a message</source>
        <translation>放置消息</translation>
    </message>
    <message>
        <source>Change the environment</source>
        <translation>更改环境</translation>
    </message>
    <message>
        <source>Define blocks</source>
        <translation>定义方块</translation>
    </message>
    <message>
        <source>Remove a definition</source>
        <translation>移除定义</translation>
    </message>
    <message>
        <source>Place a portal</source>
        <translation>放置传送门</translation>
    </message>
    <message>
        <source>Place a zone</source>
        <translation>放置区域</translation>
    </message>
    <message>
        <source>Change a portal, message or zone</source>
        <translation>更改传送门、消息或区域</translation>
    </message>
    <message>
        <source>Remove a portal, message or zone</source>
        <translation>移除传送门、消息或区域</translation>
    </message>
    <message>
        <source>Sets the sky, the ocean or the weather, as in sky=336699 water_level=20 ocean=lava.</source>
        <translation>设置天空、海洋或天气，例如 sky=336699 water_level=20 ocean=lava。</translation>
    </message>
    <message>
        <source>Defines or changes a custom block, as in name=Post texture=4 from=6,0,6 to=10,16,10.</source>
        <translation>定义或更改自定义方块，例如 name=Post texture=4 from=6,0,6 to=10,16,10。</translation>
    </message>
    <message>
        <source>Removes a custom block&apos;s definition.</source>
        <translation>移除自定义方块的定义。</translation>
    </message>
    <message>
        <source>Defines a copy of a block, or its parts, under free ids.</source>
        <translation>使用空闲 ID 定义方块的副本或其局部。</translation>
    </message>
    <message>
        <source>Places a portal that puts the player&apos;s feet at the second place.</source>
        <translation>放置传送门，将玩家的脚送到第二个位置。</translation>
    </message>
    <message>
        <source>Places a message block.</source>
        <translation>放置消息方块。</translation>
    </message>
    <message>
        <source>Adds or removes a zone.</source>
        <translation>添加或移除区域。</translation>
    </message>
    <message>
        <source>Indev&apos;s springs and gears (%1)</source>
        <translation>Indev 的泉源和齿轮（%1）</translation>
    </message>
    <message>
        <source>Indev&apos;s light, and how far its saplings have grown and its liquids have flowed</source>
        <translation>Indev 的光照，以及树苗的生长程度和液体的流动程度</translation>
    </message>
    <message>
        <source>where the portals lead (%1)</source>
        <translation>传送门的目的地（%1）</translation>
    </message>
    <message>
        <source>what the message blocks say (%1)</source>
        <translation>消息方块的内容（%1）</translation>
    </message>
    <message>
        <source>the blocks of the ocean and the ground around the level</source>
        <translation>关卡周围海洋和地面的方块</translation>
    </message>
    <message>
        <source>the weather, the fog&apos;s reach and the motion of the sky</source>
        <translation>天气、雾的距离和天空的运动</translation>
    </message>
    <message>
        <source>the address of the texture pack</source>
        <translation>纹理包的地址</translation>
    </message>
    <message>
        <source>the plain sky and the void of 2009</source>
        <translation>2009 年的纯色天空和虚空</translation>
    </message>
    <message>
        <source>the server&apos;s block properties</source>
        <translation>服务器的方块属性</translation>
    </message>
    <message>
        <source>the absence of block definitions that the server gives to all its levels (%1)</source>
        <translation>对服务器所有关卡共用的方块定义的移除（%1）</translation>
    </message>
    <message>
        <source>the portals and messages, which this server keeps in MySQL</source>
        <translation>传送门和消息，此服务器将其保存在 MySQL 中</translation>
    </message>
    <message>
        <source>characters that the server&apos;s chat does not have (messages: %1)</source>
        <translation>服务器聊天不支持的字符（消息数：%1）</translation>
    </message>
    <message>
        <source>the server&apos;s portals and messages whose blocks are not in this level (%1)</source>
        <translation>服务器上方块不在此关卡中的传送门和消息（%1）</translation>
    </message>
    <message>
        <source>%1 of the portals and messages in the database have no block, so the server would delete them, as saving will</source>
        <translation>数据库中有 %1 个传送门和消息没有对应方块，服务器会删除它们，保存时也会删除</translation>
    </message>
    <message>
        <source>this server keeps its portals and messages in MySQL, which Loam does not read, so they will not follow blocks that you move</source>
        <translation>此服务器将传送门和消息保存在 MySQL 中，Loam 不读取 MySQL，因此它们不会跟随你移动的方块</translation>
    </message>
    <message>
        <source>the places of the server&apos;s bots and of its record of who built what, which do not follow a resize</source>
        <translation>服务器机器人及建造记录的位置，它们不会随尺寸调整而移动</translation>
    </message>
    <message>
        <source>a save of this level was cut off, and another program has changed it since; what that save had left to write is beside the server&apos;s files, in names that end in .unsaved</source>
        <translation>此关卡的一次保存被中断，此后又被其他程序更改；尚未写入的内容位于服务器文件旁，文件名以 .unsaved 结尾</translation>
    </message>
    <message>
        <source>a save of this level had been cut off, and is now complete</source>
        <translation>此关卡的一次保存曾被中断，现已完成</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; save it so</source>
        <translation>文本不是 UTF-8 编码；请以该编码保存</translation>
    </message>
    <message>
        <source>%1 of the portals led to the part that is gone, and now lead to the level&apos;s edge</source>
        <translation>有 %1 个传送门原本通往已被移除的部分，现在通往关卡边缘</translation>
    </message>
    <message>
        <source>the server&apos;s other settings for the level, such as its MOTD</source>
        <translation>服务器对该关卡的其他设置，例如 MOTD</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole pattern, such as noise(rock,dirt) or gradient(rock,dirt,from=0,to=9)</source>
        <translation>“%1”不是完整的图案，例如 noise(rock,dirt) 或 gradient(rock,dirt,from=0,to=9)</translation>
    </message>
    <message>
        <source>this kind of pattern takes only tiles, not &quot;%1&quot;</source>
        <translation>此类图案只接受方块，不接受“%1”</translation>
    </message>
    <message>
        <source>a mask holds at most %1 conditions</source>
        <translation>一个蒙版最多包含 %1 个条件</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Limits the cells that later steps may change, as in: slope 45 90 and not underwater.</source>
        <translation>限制后续步骤可更改的格子，例如：slope 45 90 and not underwater。</translation>
    </message>
    <message>
        <source>Fills the selection with a tile, or a pattern such as noise(3*rock,dirt).</source>
        <translation>用一种方块或图案（如 noise(3*rock,dirt)）填充选区。</translation>
    </message>
    <message>
        <source>this pattern holds at most %1 tiles</source>
        <translation>此图案最多包含 %1 种方块</translation>
    </message>
</context>
<context>
    <name>Drag</name>
    <message>
        <source>Release: finish · Esc: cancel</source>
        <translation>松开：完成 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>已保存“%1”</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import Height Map</source>
        <translation>导入高度图</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Reading the image</source>
        <translation>正在读取图像</translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation>导出选区</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>The web page could not be exported.</source>
        <translation>无法导出网页。</translation>
    </message>
    <message>
        <source>Export Web Page</source>
        <translation>导出网页</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>The clipboard does not hold a recipe.</source>
        <translation>剪贴板中没有配方。</translation>
    </message>
    <message>
        <source>This image uses less than a sixteenth of the range from black to white, so its land would be almost flat. Stretch it, so that its darkest pixel is the floor and its brightest the top?</source>
        <translation>此图像使用的范围不足从黑到白的十六分之一，生成的地形将近乎平坦。要拉伸范围，使最暗的像素对应底部、最亮的像素对应顶部吗？</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Keep It Flat</source>
        <translation>保持平坦</translation>
    </message>
    <message>
        <source>The recipe is on the clipboard.</source>
        <translation>配方已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>With the Backup Replaced %1</source>
        <translation>与 %1 被替换的备份比较</translation>
    </message>
    <message>
        <source>Import Block Definitions</source>
        <translation>导入方块定义</translation>
    </message>
    <message>
        <source>Block definitions</source>
        <translation>方块定义</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) defined.</source>
        <translation>
            <numerusform>已定义 %n 个方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Block Definitions</source>
        <translation>导出方块定义</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Levels (%1)</source>
        <translation>关卡 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Saving the level</source>
        <translation>正在保存关卡</translation>
    </message>
    <message>
        <source>The format of “%1” cannot hold everything. This would be changed or left out:</source>
        <translation>“%1”的格式无法保存全部内容。以下内容将被更改或略去：</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>Save as .cw…</source>
        <translation>另存为 .cw…</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>Reach</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Recolour joined blocks</source>
        <translation>替换相连方块</translation>
    </message>
    <message>
        <source>Pour into a hollow</source>
        <translation>灌入洼地</translation>
    </message>
    <message>
        <source>The fill stops this many blocks from where you click.</source>
        <translation>填充在距点击处此格数的位置停止。</translation>
    </message>
    <message>
        <source>Left: fill · Shift: erase the joined blocks</source>
        <translation>左键：填充 · Shift：擦除相连方块</translation>
    </message>
</context>
<context>
    <name>FloatingPaste</name>
    <message>
        <source>Turning the paste</source>
        <translation>正在旋转粘贴内容</translation>
    </message>
    <message>
        <source>Put Down the Rest</source>
        <translation>放下其余部分</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Editing</source>
        <translation>编辑时</translation>
    </message>
    <message>
        <source>Playtesting</source>
        <translation>试玩时</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>左键</translation>
    </message>
    <message>
        <source>Use the tool. With Shift, its opposite. With Alt, pick the tile.</source>
        <translation>使用工具。按住 Shift 为反向操作，按住 Alt 拾取方块。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>右键</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>破坏</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>中键</translation>
    </message>
    <message>
        <source>Orbit. With Shift, pan.</source>
        <translation>环绕。按住 Shift 平移。</translation>
    </message>
    <message>
        <source>Pick the tile</source>
        <translation>拾取方块</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom. With Ctrl, size the brush.</source>
        <translation>缩放。按住 Ctrl 调整笔刷大小。</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>下一种方块</translation>
    </message>
    <message>
        <source>Arrows, + and -</source>
        <translation>方向键、+ 和 -</translation>
    </message>
    <message>
        <source>Orbit and zoom. With Shift, the arrows pan.</source>
        <translation>环绕和缩放。按住 Shift 时方向键为平移。</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 到 9</translation>
    </message>
    <message>
        <source>Hotbar</source>
        <translation>快捷栏</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>运行或暂停</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Playtest from the spawn. With Shift, from the pointer.</source>
        <translation>从出生点试玩。按住 Shift 则从指针处开始。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Keep the changes and save</source>
        <translation>保留更改并保存</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作方式</translation>
    </message>
    <message>
        <source>About Loam</source>
        <translation>关于 Loam</translation>
    </message>
    <message>
        <source>Loam %1

A world editor for Minecraft rd-20090515 and the Classic games that followed. It is free software under the MIT licence, and is not affiliated with Mojang or Microsoft.</source>
        <translation>Loam %1

适用于 Minecraft rd-20090515 及其后 Classic 版本的世界编辑器。它是采用 MIT 许可证的自由软件，与 Mojang 和 Microsoft 无关。</translation>
    </message>
    <message>
        <source>Click for a menu. Hold to look, and fly with %1, Space and Shift. With Ctrl, as the middle button.</source>
        <translation>单击打开菜单。按住可环视，并用 %1、空格和 Shift 飞行。按住 Ctrl 时同中键。</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Next</source>
        <translation>下一条</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Drag to paint, and with Shift to erase. %1 undoes anything.</source>
        <translation>拖动即可绘制，按住 Shift 则擦除。%1 可撤销任何操作。</translation>
    </message>
    <message>
        <source>Move a slider in the Terrain dock, and the land follows. What you have built is spared.</source>
        <translation>拖动“地形”面板中的滑块，地形会随之变化。已建造的内容会保留。</translation>
    </message>
    <message>
        <source>%1 runs the world, and %2 puts you in it. %3 finds everything else.</source>
        <translation>%1 运行世界，%2 进入世界。%3 可查找其他一切功能。</translation>
    </message>
    <message>
        <source>The wheel zooms. The middle button orbits, as do the arrow keys. Hold the right button to fly with %1.</source>
        <translation>滚轮缩放。中键或方向键环绕。按住右键可用 %1 飞行。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the catalogue&apos;s own language, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>Slice</source>
        <translation>剖切</translation>
    </message>
    <message>
        <source>Slice: hides everything above a height</source>
        <translation>剖切：隐藏某一高度以上的内容</translation>
    </message>
    <message>
        <source>Show all heights</source>
        <translation>显示全部高度</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主工具栏</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message numerus="yes">
        <source>You changed %Ln block(s) in the playtest.</source>
        <translation>
            <numerusform>你在试玩中更改了 %Ln 个方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>This level has no recipe. Applying replaces %1 of its blocks, buildings included.</source>
        <translation>此关卡没有配方。应用后将替换其中 %1 个方块，包括建筑。</translation>
    </message>
    <message>
        <source>Hold C to Compare</source>
        <translation>按住 C 对比</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>This is the terrain as it was.</source>
        <translation>这是原来的地形。</translation>
    </message>
    <message>
        <source>This is a rough preview, and the full one is on its way.</source>
        <translation>这是粗略预览，完整预览即将生成。</translation>
    </message>
    <message>
        <source>This terrain is only a preview until you apply it.</source>
        <translation>应用之前，这个地形只是预览。</translation>
    </message>
    <message>
        <source>Choose the JSON…</source>
        <translation>选择 JSON…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Nothing defines the custom blocks %1. A server keeps that in its “blockdefs” folder.</source>
        <translation>自定义方块 %1 没有定义。服务器将定义保存在“blockdefs”文件夹中。</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>抬高</translation>
    </message>
    <message>
        <source>Paints this far above the ground: a lifted disc makes a roof.</source>
        <translation>在地面上方此高度处绘制：抬高的圆盘可做屋顶。</translation>
    </message>
    <message>
        <source>Left: erase · Shift: add · Alt: pick the tile</source>
        <translation>左键：擦除 · Shift：添加 · Alt：拾取方块</translation>
    </message>
    <message>
        <source>Left: paint · Shift: erase · Alt: pick the tile</source>
        <translation>左键：绘制 · Shift：擦除 · Alt：拾取方块</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔边</translation>
    </message>
    <message>
        <source>How much of the radius thins out toward the edge.</source>
        <translation>半径中向边缘逐渐变稀的比例。</translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Rotate (R)</source>
        <translation>旋转 (R)</translation>
    </message>
    <message>
        <source>Flip along x (X)</source>
        <translation>沿 x 翻转 (X)</translation>
    </message>
    <message>
        <source>Flip upside down (Y)</source>
        <translation>上下翻转 (Y)</translation>
    </message>
    <message>
        <source>Flip along z (Z)</source>
        <translation>沿 z 翻转 (Z)</translation>
    </message>
    <message>
        <source>With its air</source>
        <translation>包含空气</translation>
    </message>
    <message>
        <source>Put Down</source>
        <translation>放下</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Left: position · Arrows, Page Up, Page Down: nudge · R: rotate · Enter: put down · Esc: cancel</source>
        <translation>左键：定位 · 方向键、PgUp、PgDn：微调 · R：旋转 · 回车：放下 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>PendingPlaytest</name>
    <message numerus="yes">
        <source>Keep the %Ln block(s) that you changed in the last playtest?</source>
        <translation>
            <numerusform>要保留上次试玩中更改的 %Ln 个方块吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Discard the blocks that you changed in the playtest?</source>
        <translation>要放弃你在试玩中更改的方块吗？</translation>
    </message>
</context>
<context>
    <name>PickTool</name>
    <message>
        <source>Takes a block&apos;s tile in hand, and goes back to your tool.</source>
        <translation>拾取一个方块，然后回到原来的工具。</translation>
    </message>
    <message>
        <source>Left: pick the tile · Shift: add it to the mix</source>
        <translation>左键：拾取方块 · Shift：加入混合</translation>
    </message>
</context>
<context>
    <name>PortalTool</name>
    <message>
        <source>What to place</source>
        <translation>放置的内容</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>As a solid block</source>
        <translation>作为实心方块</translation>
    </message>
    <message>
        <source>Drag: from a new portal to its exit · Shift: put the chosen one&apos;s exit here</source>
        <translation>拖动：从新传送门到其出口 · Shift：将所选传送门的出口设在此处</translation>
    </message>
    <message>
        <source>Left: place a message, or choose one</source>
        <translation>左键：放置或选择消息</translation>
    </message>
    <message>
        <source>Drag: a zone between two blocks</source>
        <translation>拖动：在两个方块之间建立区域</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hello!</translation>
    </message>
</context>
<context>
    <name>Portals</name>
    <message>
        <source>To %1</source>
        <translation>前往 %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>鼠标灵敏度</translation>
    </message>
    <message>
        <source>Flying speed</source>
        <translation>飞行速度</translation>
    </message>
    <message>
        <source>Field of view in a playtest</source>
        <translation>试玩时的视野</translation>
    </message>
    <message>
        <source>Invert up and down</source>
        <translation>反转上下</translation>
    </message>
    <message>
        <source>Invert the zoom</source>
        <translation>反转缩放</translation>
    </message>
    <message>
        <source>Drag to look, instead of capturing the pointer</source>
        <translation>拖动以环视，不捕获指针</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>撤销历史</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when Loam next starts. Translations are model-translated.</source>
        <translation>语言将在下次启动 Loam 时更改。译文由语言模型翻译。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
</context>
<context>
    <name>PreviewQuestion</name>
    <message>
        <source>Apply the Preview</source>
        <translation>应用预览</translation>
    </message>
    <message>
        <source>Drop the Preview</source>
        <translation>放弃预览</translation>
    </message>
    <message>
        <source>The terrain that you see is a preview, and applying it replaces blocks that no recipe made. Drop it and go on with the level as it was, or apply it?</source>
        <translation>你看到的地形只是预览，应用它会替换不是由配方生成的方块。要放弃预览并继续使用原来的关卡，还是应用它？</translation>
    </message>
    <message>
        <source>The terrain that you see is a preview. Apply it before saving, or drop it and save the terrain as it was?</source>
        <translation>当前显示的地形是预览。要先应用再保存，还是放弃预览并保存原来的地形？</translation>
    </message>
</context>
<context>
    <name>PropertiesDialog</name>
    <message>
        <source>Counting the tiles</source>
        <translation>正在统计方块</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Spawn (head)</source>
        <translation>出生点（头部）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Level Properties</source>
        <translation>关卡属性</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Opening the level</source>
        <translation>正在打开关卡</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Loam can try to recover the part that is readable. The file itself is left alone.</source>
        <translation>Loam 可以尝试恢复可读的部分。文件本身不会被改动。</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>抢救</translation>
    </message>
</context>
<context>
    <name>RestoreTool</name>
    <message>
        <source>Left: restore the blocks of the compared file</source>
        <translation>左键：恢复所比较文件中的方块</translation>
    </message>
</context>
<context>
    <name>ScatterTool</name>
    <message>
        <source>Where it survives</source>
        <translation>仅可存活处</translation>
    </message>
    <message>
        <source>What to scatter</source>
        <translation>散布内容</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>Tile in hand</source>
        <translation>手中的方块</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Left: scatter · Shift: remove</source>
        <translation>左键：散布 · Shift：移除</translation>
    </message>
</context>
<context>
    <name>SculptTool</name>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>抬升</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>整平</translation>
    </message>
    <message>
        <source>Roughen</source>
        <translation>粗糙化</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Left: raise · Shift: lower</source>
        <translation>左键：抬升 · Shift：降低</translation>
    </message>
    <message>
        <source>Left: lower · Shift: raise</source>
        <translation>左键：降低 · Shift：抬升</translation>
    </message>
    <message>
        <source>Left: smooth · Shift: roughen</source>
        <translation>左键：平滑 · Shift：粗糙化</translation>
    </message>
    <message>
        <source>Left: flatten to the height where you press · Shift: smooth</source>
        <translation>左键：整平到按下处的高度 · Shift：平滑</translation>
    </message>
    <message>
        <source>Left: roughen · Shift: smooth</source>
        <translation>左键：粗糙化 · Shift：平滑</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Wheel: height · Release: finish · Esc: cancel</source>
        <translation>滚轮：高度 · 松开：完成 · Esc：取消</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Joined blocks of a tile</source>
        <translation>相连的同种方块</translation>
    </message>
    <message>
        <source>Left: select the joined blocks · Esc: select nothing</source>
        <translation>左键：选择相连方块 · Esc：取消选择</translation>
    </message>
    <message>
        <source>Drag: select a box · Drag a handle: move that face · Shift: extend</source>
        <translation>拖动：选择长方体 · 拖动控制点：移动该面 · Shift：扩大</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Wheel: height · Release: finish · Esc: cancel</source>
        <translation>滚轮：高度 · 松开：完成 · Esc：取消</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The wheel changes it while you drag.</source>
        <translation>拖动时可用滚轮调整。</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>空心</translation>
    </message>
    <message>
        <source>Drag: draw the shape · Shift: carve it out</source>
        <translation>拖动：绘制形状 · Shift：挖出形状</translation>
    </message>
</context>
<context>
    <name>SpawnTool</name>
    <message>
        <source>Where a playtest starts, and which way the player faces.</source>
        <translation>试玩开始的位置和玩家的朝向。</translation>
    </message>
    <message>
        <source>Drag: move the spawn · Drag its arrow, or with Shift: turn it</source>
        <translation>拖动：移动出生点 · 拖动箭头或按住 Shift：转向</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Unknown tile %1</source>
        <translation>未知方块 %1</translation>
    </message>
</context>
<context>
    <name>TileCountList</name>
    <message>
        <source>Tile counts</source>
        <translation>方块数量</translation>
    </message>
</context>
<context>
    <name>TileMenu</name>
    <message>
        <source>Take in Hand</source>
        <translation>拿在手中</translation>
    </message>
    <message>
        <source>Add to the Mix</source>
        <translation>加入混合</translation>
    </message>
    <message>
        <source>Put in the Hotbar</source>
        <translation>放入快捷栏</translation>
    </message>
    <message>
        <source>Fill the Selection with It</source>
        <translation>用它填充选区</translation>
    </message>
    <message>
        <source>Replace It in the Selection with the Tile in Hand</source>
        <translation>在选区中用手中的方块替换它</translation>
    </message>
    <message>
        <source>Let Tools Change Only This Tile</source>
        <translation>让工具只更改这种方块</translation>
    </message>
    <message>
        <source>Copy Its Word for Steps</source>
        <translation>复制其在步骤中的名称</translation>
    </message>
    <message>
        <source>Edit It, or Make New Blocks from It</source>
        <translation>编辑它，或用它制作新方块</translation>
    </message>
</context>
<context>
    <name>ZombieTool</name>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>With 0 a click places one. A wider brush scatters them as you drag.</source>
        <translation>为 0 时单击放置一个。更大的笔刷会在拖动时散布僵尸。</translation>
    </message>
    <message>
        <source>Left: place zombies · Drag a zombie: select and move it · Shift: remove</source>
        <translation>左键：放置僵尸 · 拖动僵尸：选择并移动 · Shift：移除</translation>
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
        <translation>适用于 Minecraft rd-20090515 和 Classic 的世界编辑器。</translation>
    </message>
    <message>
        <source>The level to open.</source>
        <translation>要打开的关卡。</translation>
    </message>
    <message>
        <source>Loam needs OpenGL 3.3, which the graphics driver does not offer. Update the driver, or install Mesa&apos;s. The command line, loam-cli, works without it.</source>
        <translation>Loam 需要 OpenGL 3.3，但显卡驱动不支持。请更新驱动或安装 Mesa。命令行工具 loam-cli 无需 OpenGL 即可使用。</translation>
    </message>
    <message>
        <source>Loam needs a display. The command line, loam-cli, works without one.</source>
        <translation>Loam 需要显示器。命令行工具 loam-cli 无需显示器即可使用。</translation>
    </message>
</context>
<context>
    <name>loam::Autosave</name>
    <message>
        <source>Your work cannot be kept for recovery after a crash. %1</source>
        <translation>无法保存用于崩溃恢复的数据。%1</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written.</source>
        <translation>无法写入文件夹“%1”。</translation>
    </message>
</context>
<context>
    <name>loam::BlockPanel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Makes a new block like this one.</source>
        <translation>制作一个与此相同的新方块。</translation>
    </message>
    <message>
        <source>Slabs</source>
        <translation>半砖</translation>
    </message>
    <message>
        <source>Makes its lower and its upper half.</source>
        <translation>制作它的下半块和上半块。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>Makes its four upright halves.</source>
        <translation>制作它的四个竖直半块。</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Makes its eight steps, each half as high and half as deep.</source>
        <translation>制作它的八种台阶，高度和深度各为一半。</translation>
    </message>
    <message>
        <source>Redefine It for This Level</source>
        <translation>为此关卡重新定义</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The texture of all faces</source>
        <translation>所有面的纹理</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶面</translation>
    </message>
    <message>
        <source>The top&apos;s texture</source>
        <translation>顶面的纹理</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>底面</translation>
    </message>
    <message>
        <source>The bottom&apos;s texture</source>
        <translation>底面的纹理</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>北</translation>
    </message>
    <message>
        <source>The texture toward -z</source>
        <translation>朝向 -z 的纹理</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>东</translation>
    </message>
    <message>
        <source>The texture toward +x, and of a sprite</source>
        <translation>朝向 +x 的纹理，也是交叉贴图的纹理</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>南</translation>
    </message>
    <message>
        <source>The texture toward +z</source>
        <translation>朝向 +z 的纹理</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>西</translation>
    </message>
    <message>
        <source>The texture toward -x</source>
        <translation>朝向 -x 的纹理</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>How the clear parts of its textures are drawn.</source>
        <translation>纹理透明部分的绘制方式。</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>不透明</translation>
    </message>
    <message>
        <source>Cut out, like glass</source>
        <translation>镂空，如玻璃</translation>
    </message>
    <message>
        <source>Cut out, like leaves</source>
        <translation>镂空，如树叶</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>半透明</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Multiplies its textures. ClassiCube takes the fog&apos;s colour for it, if the name has a #.</source>
        <translation>与纹理相乘。名称含 # 时，ClassiCube 使用雾的颜色作为着色。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>With more than 0 it is never in shadow.</source>
        <translation>大于 0 时永远不会处于阴影中。</translation>
    </message>
    <message>
        <source>Casts a shadow</source>
        <translation>投射阴影</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>交叉贴图</translation>
    </message>
    <message>
        <source>Two crossed pictures, like a flower.</source>
        <translation>两张交叉的图片，如同花朵。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>x, y and z, in sixteenths of a block. What reaches out of the block is drawn, but stops nobody.</source>
        <translation>x、y 和 z，以十六分之一方块为单位。超出方块的部分会被绘制，但不会阻挡玩家。</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>Collide</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>What it does to a player.</source>
        <translation>它对玩家的作用。</translation>
    </message>
    <message>
        <source>Walk through</source>
        <translation>可穿过</translation>
    </message>
    <message>
        <source>Swim through</source>
        <translation>可游过</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>Slippery ice</source>
        <translation>光滑的冰</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳索</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Of a player on it or in it.</source>
        <translation>玩家在其上或其中的速度。</translation>
    </message>
    <message>
        <source>Fog inside</source>
        <translation>内部雾</translation>
    </message>
    <message>
        <source>How thick the fog is for a player whose head is in it. Water has 12, and lava 229.</source>
        <translation>玩家头部位于其中时雾的浓度。水为 12，熔岩为 229。</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>雾的颜色</translation>
    </message>
    <message>
        <source>It is the same as the tint, if there is one.</source>
        <translation>如果有着色，则与着色相同。</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>替代方块</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>What clients and formats without custom blocks show in its place.</source>
        <translation>不支持自定义方块的客户端和格式所显示的方块。</translation>
    </message>
    <message>
        <source>Remove the Definition</source>
        <translation>移除定义</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>%n new block(s) in the Tiles dock.</source>
        <translation>
            <numerusform>方块面板中新增了 %n 个方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has those already.</source>
        <translation>关卡中已有这些方块。</translation>
    </message>
    <message>
        <source>This is not a custom block. Duplicate it to make one.</source>
        <translation>这不是自定义方块。复制它即可制作一个。</translation>
    </message>
</context>
<context>
    <name>loam::BlockPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Drag to turn the block. Drag a handle to move that side of its box.</source>
        <translation>拖动可旋转方块。拖动手柄可移动其对应的一面。</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>北</translation>
    </message>
</context>
<context>
    <name>loam::BrushTool</name>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The keys [ and ] change it too, as do Ctrl and the wheel.</source>
        <translation>也可用 [ 和 ] 键，或 Ctrl 加滚轮来调整。</translation>
    </message>
</context>
<context>
    <name>loam::CensusChart</name>
    <message>
        <source>Counts over ticks</source>
        <translation>数量随刻数的变化</translation>
    </message>
    <message>
        <source>Play the world to chart its grass, dirt, bushes and zombies.</source>
        <translation>运行世界即可绘制草、泥土、灌木和僵尸的图表。</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>第 %1 刻</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>泥土</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>僵尸</translation>
    </message>
</context>
<context>
    <name>loam::ColourField</name>
    <message>
        <source>Back to the default</source>
        <translation>恢复默认</translation>
    </message>
</context>
<context>
    <name>loam::CommandPalette</name>
    <message>
        <source>Action or step</source>
        <translation>操作或步骤</translation>
    </message>
    <message>
        <source>Search actions, or type a step such as: fill rock</source>
        <translation>搜索操作，或输入步骤，例如：fill rock</translation>
    </message>
    <message>
        <source>Enter runs · Tab completes · Esc closes</source>
        <translation>回车执行 · Tab 补全 · Esc 关闭</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>No action or step goes by that name.</source>
        <translation>没有叫这个名字的操作或步骤。</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>用过</translation>
    </message>
</context>
<context>
    <name>loam::ComparePanel</name>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Changed places</source>
        <translation>有变化的位置</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块数</translation>
    </message>
    <message>
        <source>A click selects a place and goes there.</source>
        <translation>单击可选中并前往该位置。</translation>
    </message>
    <message>
        <source>Comparing with “%1”…</source>
        <translation>正在与“%1”比较…</translation>
    </message>
    <message>
        <source>Choose a file or a backup under File &gt; Compare.</source>
        <translation>请在“文件 &gt; 比较”中选择文件或备份。</translation>
    </message>
    <message>
        <source>The blocks are the same as in “%1”.</source>
        <translation>方块与“%1”中的相同。</translation>
    </message>
    <message>
        <source>This has changed since “%1”:</source>
        <translation>自“%1”以来的变化：</translation>
    </message>
    <message>
        <source>The other level&apos;s size is %1.</source>
        <translation>另一个关卡的大小是 %1。</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>另有 %L1 处</translation>
    </message>
</context>
<context>
    <name>loam::ConditionRow</name>
    <message>
        <source>And, or</source>
        <translation>且、或</translation>
    </message>
    <message>
        <source>and</source>
        <translation>且</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>Is, is not</source>
        <translation>是、不是</translation>
    </message>
    <message>
        <source>is</source>
        <translation>是</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>one of</source>
        <translation>其中之一</translation>
    </message>
    <message>
        <source>air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>exposed</source>
        <translation>外露</translation>
    </message>
    <message>
        <source>at heights</source>
        <translation>位于高度</translation>
    </message>
    <message>
        <source>in the selection</source>
        <translation>在选区内</translation>
    </message>
    <message>
        <source>on a slope of</source>
        <translation>坡度为</translation>
    </message>
    <message>
        <source>in patches</source>
        <translation>在斑块中</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>紧邻</translation>
    </message>
    <message>
        <source>on top of</source>
        <translation>下方为</translation>
    </message>
    <message>
        <source>under water</source>
        <translation>在水下</translation>
    </message>
    <message>
        <source>in sunlight</source>
        <translation>在阳光下</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>loam::Docks</name>
    <message>
        <source>Tiles</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>僵尸</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块编辑</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
</context>
<context>
    <name>loam::EditMode</name>
    <message>
        <source>%1 · Middle: orbit · Right: fly</source>
        <translation>%1 · 中键：环绕 · 右键：飞行</translation>
    </message>
    <message>
        <source>Mouse: look · %1: fly · Space: up · Shift: down</source>
        <translation>鼠标：环视 · %1：飞行 · 空格：上升 · Shift：下降</translation>
    </message>
</context>
<context>
    <name>loam::EnvironmentPanel</name>
    <message>
        <source>Classic&apos;s sky and ocean</source>
        <translation>Classic 的天空和海洋</translation>
    </message>
    <message>
        <source>Without them, the level has the plain sky and the void of 2009.</source>
        <translation>关闭后，关卡使用 2009 年的纯色天空和虚空。</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The block that lies around the level, as far as the horizon.</source>
        <translation>环绕关卡直至地平线的方块。</translation>
    </message>
    <message>
        <source>The first height above the ocean.</source>
        <translation>海面之上的第一个高度。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>The block of the ground under that, and of the level&apos;s sides and floor.</source>
        <translation>其下方地面以及关卡侧面和底部的方块。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>The height of that ground, from the ocean&apos;s level.</source>
        <translation>该地面相对于海平面的高度。</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云</translation>
    </message>
    <message>
        <source>The height of the clouds.</source>
        <translation>云的高度。</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>晴</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>It falls around the camera, and moves while the world runs.</source>
        <translation>在摄像机周围降落，并在世界运行时移动。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>How far players can see, in blocks. 0 leaves it to each of them.</source>
        <translation>玩家的可视距离，以方块计。0 表示由玩家自行决定。</translation>
    </message>
    <message>
        <source>Show that fog while editing</source>
        <translation>编辑时显示此雾</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>纹理包</translation>
    </message>
    <message>
        <source>The file that Loam draws this level with.</source>
        <translation>Loam 用于绘制此关卡的文件。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Where players&apos; clients fetch the pack. Loam never opens it: download the pack yourself, and load it here.</source>
        <translation>玩家客户端获取纹理包的位置。Loam 从不打开它：请自行下载纹理包，再在此加载。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>loam::Files</name>
    <message>
        <source>Saving… %1%</source>
        <translation>正在保存… %1%</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>The recovery file “%1” could not be read.</source>
        <translation>无法读取恢复文件“%1”。</translation>
    </message>
    <message>
        <source>Reading recovered work</source>
        <translation>正在读取恢复的内容</translation>
    </message>
    <message>
        <source>Loam did not close properly, and “%1” had changes that were not saved. They are from %2.</source>
        <translation>Loam 未正常关闭，“%1”有未保存的更改，时间为 %2。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was opened or saved here.</source>
        <translation>自从在此打开或保存后，“%1”已被其他程序更改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Saving the level</source>
        <translation>正在保存关卡</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>已保存“%1”</translation>
    </message>
    <message>
        <source>Saved “%1”, but the version before it could not be backed up</source>
        <translation>已保存“%1”，但无法备份之前的版本</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>“%1”有未保存的更改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>抢救</translation>
    </message>
    <message>
        <source>%1, replaced %2</source>
        <translation>%1，替换于 %2</translation>
    </message>
    <message>
        <source>If the server is running, unload this level there first, with “/unload %1”. For its main level, stop the server. Otherwise it will write its own copy over yours.</source>
        <translation>如果服务器正在运行，请先在服务器上用“/unload %1”卸载此关卡。若是主关卡，请停止服务器。否则它会用自己的副本覆盖你的版本。</translation>
    </message>
</context>
<context>
    <name>loam::HistoryList</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message numerus="yes">
        <source>%Ln older step(s) dropped</source>
        <translation>
            <numerusform>已丢弃 %Ln 个较早的步骤</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2 steps)</source>
        <translation>%1（%2 步）</translation>
    </message>
</context>
<context>
    <name>loam::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>loam::HotbarRow</name>
    <message>
        <source>Free: takes the tile in hand</source>
        <translation>空位：放入手中的方块</translation>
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
        <translation>显卡驱动无法绘制关卡。

%1</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>“%1”已被其他程序更改。</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
</context>
<context>
    <name>loam::MapPanel</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>loam::MaskButton</name>
    <message>
        <source>Across x</source>
        <translation>沿 x</translation>
    </message>
    <message>
        <source>Across z</source>
        <translation>沿 z</translation>
    </message>
    <message>
        <source>Tools may change</source>
        <translation>工具可以更改</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Turn All Off</source>
        <translation>全部关闭</translation>
    </message>
    <message>
        <source>Limit what tools change, or mirror it</source>
        <translation>限制或镜像工具的更改</translation>
    </message>
    <message>
        <source>Mask on</source>
        <translation>蒙版已开</translation>
    </message>
    <message>
        <source>Mirror on</source>
        <translation>镜像已开</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>蒙版</translation>
    </message>
</context>
<context>
    <name>loam::MaskEditor</name>
    <message>
        <source>Steep</source>
        <translation>陡峭</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>外露</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Seabed</source>
        <translation>海床</translation>
    </message>
    <message>
        <source>In the shade</source>
        <translation>阴影中</translation>
    </message>
    <message>
        <source>Add a Condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>The mask as text</source>
        <translation>蒙版的文本形式</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>A section through the middle of the selection, or of the level. Tools may change what is bright.</source>
        <translation>穿过选区或关卡中央的剖面。工具可以更改高亮的部分。</translation>
    </message>
    <message>
        <source>“And” joins first, so each “or” begins another case.</source>
        <translation>“且”优先结合，因此每个“或”开始另一种情况。</translation>
    </message>
</context>
<context>
    <name>loam::PatternEditor</name>
    <message>
        <source>Weathered stone</source>
        <translation>风化石</translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation>小径</translation>
    </message>
    <message>
        <source>Turf over soil</source>
        <translation>草皮覆土</translation>
    </message>
    <message>
        <source>Banded cliff</source>
        <translation>层纹悬崖</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>斑块</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>分层</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Hold Ctrl and click tiles to add them.</source>
        <translation>按住 Ctrl 并单击方块即可添加。</translation>
    </message>
    <message>
        <source>The pattern as text</source>
        <translation>图案的文本形式</translation>
    </message>
    <message>
        <source>How several tiles are laid out</source>
        <translation>多种方块的排布方式</translation>
    </message>
    <message>
        <source>By height</source>
        <translation>按高度</translation>
    </message>
    <message>
        <source>Along a drag</source>
        <translation>沿拖动方向</translation>
    </message>
    <message>
        <source>By depth under the surface</source>
        <translation>按表面以下的深度</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Other patches</source>
        <translation>换一组斑块</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Across x</source>
        <translation>横跨 x</translation>
    </message>
    <message>
        <source>Across z</source>
        <translation>横跨 z</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Otherwise the gradient spans what you paint.</source>
        <translation>否则渐变将覆盖所绘制的范围。</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Blend: add the blocks whose colours lie between these</source>
        <translation>混色：添加颜色介于其间的方块</translation>
    </message>
    <message>
        <source>Parts of %1</source>
        <translation>%1 的份数</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Reverse the Order</source>
        <translation>反转顺序</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>How far a brush goes to reach the last tile</source>
        <translation>笔刷到达最后一种方块所需的距离</translation>
    </message>
    <message>
        <source>In blocks</source>
        <translation>以方块计</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
</context>
<context>
    <name>loam::PlayMode</name>
    <message>
        <source>Paused · Click: go on · Esc: leave</source>
        <translation>已暂停 · 单击：继续 · Esc：退出</translation>
    </message>
    <message>
        <source>%1, Space: move · Drag, or I J K L: look · Left: place · Right: break · Esc: leave · Enter: keep and save</source>
        <translation>%1、空格：移动 · 拖动或 I J K L：环视 · 左键：放置 · 右键：破坏 · Esc：离开 · 回车：保留并保存</translation>
    </message>
    <message>
        <source>%1, Space: move · Left: place · Right: break · R: respawn · G: zombie · Esc: leave · Enter: keep and save</source>
        <translation>%1、空格：移动 · 左键：放置 · 右键：破坏 · R：重生 · G：僵尸 · Esc：离开 · 回车：保留并保存</translation>
    </message>
</context>
<context>
    <name>loam::PortalsPanel</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Portals, messages and zones</source>
        <translation>传送门、消息和区域</translation>
    </message>
    <message>
        <source>A click chooses one and goes there.</source>
        <translation>单击可选择并前往。</translation>
    </message>
    <message>
        <source>To the level</source>
        <translation>前往关卡</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>本关卡</translation>
    </message>
    <message>
        <source>The name of another of the server&apos;s levels, or nothing for this one.</source>
        <translation>服务器上另一个关卡的名称；留空表示本关卡。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Where the player&apos;s feet arrive.</source>
        <translation>玩家的脚到达的位置。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The server shows it in the chat. There &amp; starts a colour, @p is the player&apos;s name, and a / in front makes it a command.</source>
        <translation>服务器会在聊天中显示它。其中 &amp; 表示颜色，@p 是玩家名，以 / 开头则成为命令。</translation>
    </message>
    <message>
        <source>Where a portal of that other level puts the player&apos;s feet.</source>
        <translation>另一关卡的传送门将玩家的脚送达的位置。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the server&apos;s commands call it.</source>
        <translation>服务器命令中使用的名称。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Both corners are inside it.</source>
        <translation>两个角都包含在内。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Builders</source>
        <translation>建造者</translation>
    </message>
    <message>
        <source>Advanced builders</source>
        <translation>高级建造者</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Administrators</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>The lowest of the server&apos;s usual ranks that may build in it.</source>
        <translation>服务器常用等级中可在此建造的最低等级。</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>显示为</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>不显示</translation>
    </message>
    <message>
        <source>The colour of the faint box that players see.</source>
        <translation>玩家看到的淡色方框的颜色。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>到达点</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed. Click on the others in the level.</source>
        <translation>仅列出前 %L1 个。其余的请在关卡中单击。</translation>
    </message>
    <message>
        <source>These work on an MCGalaxy server. A .cw keeps them, and so does a .lvl in a server&apos;s “levels” folder.</source>
        <translation>这些在 MCGalaxy 服务器上生效。.cw 会保留它们，服务器“levels”文件夹中的 .lvl 也会保留。</translation>
    </message>
    <message>
        <source>May build</source>
        <translation>可建造者</translation>
    </message>
</context>
<context>
    <name>loam::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Replace your preset “%1”?</source>
        <translation>要替换你的预设“%1”吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save as a Preset…</source>
        <translation>另存为预设…</translation>
    </message>
    <message>
        <source>Remove This Preset</source>
        <translation>移除此预设</translation>
    </message>
</context>
<context>
    <name>loam::SeedGallery</name>
    <message>
        <source>Show other seeds</source>
        <translation>显示其他种子</translation>
    </message>
    <message>
        <source>Take seed %1</source>
        <translation>使用种子 %1</translation>
    </message>
</context>
<context>
    <name>loam::SelectionPanel</name>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>The lowest corner: x, y and z.</source>
        <translation>最低角：x、y 和 z。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The highest corner, which is included.</source>
        <translation>最高角，包含在内。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replaces the tile that is chosen in the list with the tile in hand.</source>
        <translation>用手中的方块替换列表中选定的方块。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>挖空</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>地层</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Move the blocks</source>
        <translation>移动方块</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Repeat them, or extend the level</source>
        <translation>重复方块或扩展关卡</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Copies, or blocks</source>
        <translation>份数或格数</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>堆叠</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
</context>
<context>
    <name>loam::Session</name>
    <message>
        <source>This step needs %1 of history, and the budget is %2. If you go on, neither it nor any step before it can be undone.</source>
        <translation>此步骤需要 %1 的历史空间，而上限为 %2。如果继续，此步骤及之前的所有步骤都无法撤销。</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>正在撤销</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>正在重做</translation>
    </message>
    <message>
        <source>Moving through the history</source>
        <translation>正在跳转历史</translation>
    </message>
    <message>
        <source>Resetting the simulation</source>
        <translation>正在重置模拟</translation>
    </message>
</context>
<context>
    <name>loam::ShortcutEditor</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>The keys 1 to 9 belong to the hotbar.</source>
        <translation>按键 1 到 9 属于快捷栏。</translation>
    </message>
    <message>
        <source>%1 was in use, and has been taken from “%2”.</source>
        <translation>%1 已被占用，现已从“%2”移除。</translation>
    </message>
</context>
<context>
    <name>loam::SimulationPanel</name>
    <message>
        <source>Tick rate</source>
        <translation>刻速率</translation>
    </message>
    <message>
        <source>As fast as possible</source>
        <translation>尽可能快</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>刻数</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Ticks a second. The game makes 20.</source>
        <translation>每秒刻数。原版为 20。</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Ticks and frames a second, as they really are.</source>
        <translation>实际的每秒刻数和帧数。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>Steps this many at once.</source>
        <translation>一次步进这么多刻。</translation>
    </message>
    <message>
        <source>Goes back and forth through the ticks since the last edit.</source>
        <translation>在上次编辑以来的各刻之间前后移动。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>僵尸</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>How many blocks get a random tick, in percent of the game&apos;s one in 400.</source>
        <translation>获得随机刻的方块数量，以原版（每 400 个中 1 个）的百分比计。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Decides which blocks get the random ticks, and how new zombies wander.</source>
        <translation>决定哪些方块获得随机刻，以及新僵尸如何游荡。</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>How the player and the zombies walk, jump and fall.</source>
        <translation>玩家和僵尸如何行走、跳跃和下落。</translation>
    </message>
    <message>
        <source>For each tick. The game has %L1.</source>
        <translation>按每刻计。原版为 %L1。</translation>
    </message>
    <message>
        <source>%L1 TPS, %L2 FPS</source>
        <translation>%L1 TPS，%L2 FPS</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>loam::SliderField</name>
    <message>
        <source>Back to %1</source>
        <translation>恢复为 %1</translation>
    </message>
</context>
<context>
    <name>loam::StatusLine</name>
    <message>
        <source>Tick %1 · %2 TPS · %3 FPS</source>
        <translation>第 %1 刻 · %2 TPS · %3 FPS</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>受光</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>阴影中</translation>
    </message>
    <message>
        <source>Tick %1 · paused</source>
        <translation>第 %1 刻 · 已暂停</translation>
    </message>
</context>
<context>
    <name>loam::TerrainPanel</name>
    <message>
        <source>Presets and recipes</source>
        <translation>预设与配方</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>A kind of landscape to start from. It keeps the seed and the size.</source>
        <translation>作为起点的地貌类型。种子和尺寸保持不变。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Roll a new seed</source>
        <translation>随机新种子</translation>
    </message>
    <message>
        <source>A number or a word. The same seed always gives the same land.</source>
        <translation>数字或词语。相同的种子总是生成相同的地形。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Width, height and length in blocks. The game&apos;s own size is 256, 64, 256.</source>
        <translation>以格计的宽、高、长。原版尺寸为 256、64、256。</translation>
    </message>
    <message>
        <source>The heights that the height map&apos;s black and white stand for.</source>
        <translation>高度图中黑色和白色所代表的高度。</translation>
    </message>
    <message>
        <source>Black at</source>
        <translation>黑色高度</translation>
    </message>
    <message>
        <source>White at</source>
        <translation>白色高度</translation>
    </message>
    <message>
        <source>What is replaced</source>
        <translation>替换范围</translation>
    </message>
    <message>
        <source>Spare blocks edited by hand</source>
        <translation>保留手动编辑的方块</translation>
    </message>
    <message>
        <source>Only the selection&apos;s columns</source>
        <translation>仅选区所在的各列</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>The old ground gives way to the new over this many blocks inside the selection.</source>
        <translation>旧地面在选区内经过此格数过渡到新地面。</translation>
    </message>
    <message>
        <source>No recipe made this level. A change here previews new terrain in its place.</source>
        <translation>此关卡不是由配方生成的。在这里做更改会预览取代它的新地形。</translation>
    </message>
</context>
<context>
    <name>loam::TerrainPictures</name>
    <message>
        <source>Pictures of the terrain&apos;s maps</source>
        <translation>地形噪声图预览</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>剖面</translation>
    </message>
    <message>
        <source>%1% cut off</source>
        <translation>%1% 被截顶</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度分布</translation>
    </message>
    <message>
        <source>%1% sunk</source>
        <translation>%1% 沉没</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>选择图</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
</context>
<context>
    <name>loam::Textures</name>
    <message>
        <source>The textures in “%1” could not be loaded.</source>
        <translation>无法加载“%1”中的纹理。</translation>
    </message>
    <message>
        <source>Load Textures</source>
        <translation>加载纹理</translation>
    </message>
    <message>
        <source>terrain.png, or a texture pack</source>
        <translation>terrain.png 或纹理包</translation>
    </message>
    <message>
        <source>Loading the textures</source>
        <translation>正在加载纹理</translation>
    </message>
    <message>
        <source>This level&apos;s texture pack, “%1”, was not found. Put it beside the level, or choose it under Level &gt; Load Textures for This Level.</source>
        <translation>未找到此关卡的纹理包“%1”。请将其放在关卡旁，或通过“关卡 &gt; 为此关卡加载纹理”选择。</translation>
    </message>
</context>
<context>
    <name>loam::TileGrid</name>
    <message>
        <source>Tiles</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>%1 (id %2). Ctrl and a click mixes tiles.</source>
        <translation>%1（ID %2）。按住 Ctrl 单击可混合方块。</translation>
    </message>
    <message>
        <source>The format %1 cannot hold it: it would be saved as %2.</source>
        <translation>%1 格式无法保存它：将保存为 %2。</translation>
    </message>
</context>
<context>
    <name>loam::TilesPanel</name>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>2009</source>
        <translation>2009</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>自然</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>羊毛</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Later Minecraft</source>
        <translation>后续版本 Minecraft</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>In this level</source>
        <translation>本关卡中</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Show pictures only</source>
        <translation>只显示图片</translation>
    </message>
</context>
<context>
    <name>loam::Transport</name>
    <message>
        <source>Simulating</source>
        <translation>正在模拟</translation>
    </message>
    <message>
        <source>Running until the world has settled</source>
        <translation>正在运行直到世界稳定</translation>
    </message>
    <message>
        <source>No grass or bush can change any more.</source>
        <translation>草和灌木都不会再变化了。</translation>
    </message>
</context>
<context>
    <name>loam::Viewport</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>loam::Workbench</name>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>No blocks have been copied.</source>
        <translation>尚未复制任何方块。</translation>
    </message>
</context>
<context>
    <name>loam::ZombieList</name>
    <message>
        <source>%1, frozen</source>
        <translation>%1，已冻结</translation>
    </message>
    <message>
        <source>Zombie</source>
        <translation>僵尸</translation>
    </message>
</context>
<context>
    <name>loam::ZombiesPanel</name>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>Spawn at random</source>
        <translation>随机生成</translation>
    </message>
    <message>
        <source>They go inside the selection, if there is one.</source>
        <translation>如有选区，则生成在选区内。</translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation>单击放置</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>僵尸</translation>
    </message>
    <message numerus="yes">
        <source>%Ln zombie(s)</source>
        <translation>
            <numerusform>%Ln 个僵尸</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fell off the world</source>
        <translation>
            <numerusform>%Ln 个掉出了世界</numerusform>
        </translation>
    </message>
</context>
</TS>
