// @ts-check
// Connects the canvas, the input and the page to the Game of bindings.cpp.
"use strict";

/**
 * @typedef {object} Game
 * @property {() => string} name
 * @property {() => string} author
 * @property {() => number} changeCount
 * @property {() => void} play
 * @property {(milliseconds: number, strafe: number, back: number, jump: boolean) => number} advance
 * @property {(x: number, y: number) => void} look
 * @property {(button: number) => void} use
 * @property {(slot: number) => void} select
 * @property {(steps: number) => void} cycle
 * @property {() => void} respawn
 * @property {() => void} spawnZombie
 * @property {(width: number, height: number, ratio: number) => void} draw
 * @property {() => void} dropGraphics
 * @property {() => Uint8Array[]} save
 */

/** @type {(id: string) => HTMLElement} */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));
const view = /** @type {HTMLCanvasElement} */ (element("view"));
const clickPixels = 4;

/** @type {Game} */
let game;
/** @type {"orbiting" | "playing" | "paused"} */
let state = "orbiting";
let hasGraphics = true;
let frameRequest = 0;
let lastTime = 0;
let downloadedChanges = 0;
let draggedPixels = Infinity;
let wheelRest = 0;
/** By physical position. A key counts as tapped until the next tick, so that none falls between two. */
const held = /** @type {Set<string>} */ (new Set());
const tapped = /** @type {Set<string>} */ (new Set());

/** @type {(...codes: string[]) => number} */
const down = (...codes) => Number(codes.some(code => held.has(code) || tapped.has(code)));
const isCaptured = () => document.pointerLockElement === view;

/** @type {(parts: Uint8Array[], transform: GenericTransformStream) => Response} */
const piped = (parts, transform) => new Response(new Blob(parts).stream().pipeThrough(transform));

/** @type {(id: string) => Promise<Uint8Array>} */
async function unpack(id) {
    const packed = Uint8Array.from(atob(element(id).textContent ?? ""), letter => letter.charCodeAt(0));
    element(id).remove();
    return new Uint8Array(await piped([packed], new DecompressionStream("gzip")).arrayBuffer());
}

/** @type {() => void} */
function requestFrame() {
    frameRequest ||= requestAnimationFrame(frame);
}

/** @type {(time: number) => void} */
function frame(time) {
    frameRequest = 0;
    if (!hasGraphics) {
        return;
    }
    if (state !== "paused") {
        const strafe = down("KeyD", "ArrowRight") - down("KeyA", "ArrowLeft");
        const back = down("KeyS", "ArrowDown") - down("KeyW", "ArrowUp");
        if (game.advance(time - (lastTime || time), strafe, back, down("Space") > 0) > 0) {
            tapped.clear();
        }
        lastTime = time;
        requestFrame();
    }
    const width = Math.max(Math.round(view.clientWidth * devicePixelRatio), 1);
    const height = Math.max(Math.round(view.clientHeight * devicePixelRatio), 1);
    if (view.width !== width || view.height !== height) {
        Object.assign(view, { width, height });
    }
    game.draw(width, height, devicePixelRatio);
}

/** @type {(next: "playing" | "paused") => void} */
function enter(next) {
    state = next;
    element("menu").hidden = next === "playing";
    held.clear();
    tapped.clear();
    lastTime = 0;
    draggedPixels = Infinity;
    requestFrame();
}

/** @type {() => void} */
function play() {
    if (hasGraphics) {
        game.play();
        enter("playing");
        element("play").textContent = "Go on";
        capture();
    }
}

/** Where the browser refuses, as in a sandboxed frame or just after Esc, dragging turns the view. @type {() => void} */
function capture() {
    Promise.resolve(view.requestPointerLock?.()).catch(() => { element("look").textContent = "Look (or drag)"; });
}

/** @type {() => void} */
function pause() {
    if (state === "playing") {
        enter("paused");
        document.exitPointerLock?.();
    }
}

/** @type {() => Promise<void>} */
async function download() {
    const changes = game.changeCount();
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await piped(game.save(), new CompressionStream("gzip")).blob());
    link.download = `${document.title}.cw`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    downloadedChanges = changes;
}

/** @type {(event: KeyboardEvent) => void} */
function press(event) {
    if (state !== "playing" || event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.code)) {
        return;
    }
    event.preventDefault();
    if (event.repeat) {
        return;
    }
    held.add(event.code);
    tapped.add(event.code);
    if (/^Digit[1-9]$/.test(event.code)) {
        game.select(Number(event.code.at(-1)) - 1);
    }
    ({ escape: pause, r: () => game.respawn(), g: () => game.spawnZombie() })[event.key.toLowerCase()]?.();
}

/** @type {() => void} */
function connectMouse() {
    view.oncontextmenu = event => event.preventDefault();
    view.onclick = () => state !== "playing" && play();
    view.onmousedown = event => {
        if (state === "playing" && event.button <= 2) {
            event.preventDefault();
            draggedPixels = isCaptured() ? Infinity : 0;
            if (isCaptured()) {
                game.use(event.button);
            }
        }
    };
    // Where dragging turns the view, a click is only known to be one when it ends.
    view.onmouseup = event => {
        if (state === "playing" && event.button <= 2 && draggedPixels < clickPixels) {
            game.use(event.button);
            capture();
        }
    };
    view.onmousemove = event => {
        if (state === "playing" && (isCaptured() || event.buttons !== 0)) {
            draggedPixels += Math.hypot(event.movementX, event.movementY);
            game.look(event.movementX, event.movementY);
        }
    };
    view.addEventListener("wheel", event => {
        if (state === "playing") {
            // A trackpad sends many small moves, and a wheel one large one for each notch.
            wheelRest += Math.max(Math.min(event.deltaMode === 0 ? event.deltaY / 50 : event.deltaY, 1), -1);
            game.cycle(Math.trunc(wheelRest));
            wheelRest %= 1;
        }
    }, { passive: true });
}

/** @type {() => void} */
function connectPage() {
    element("play").onclick = play;
    element("download").onclick = download;
    onkeydown = press;
    onkeyup = event => held.delete(event.code);
    onblur = pause;
    onresize = requestFrame;
    onbeforeunload = event => {
        if (game.changeCount() !== downloadedChanges) {
            event.preventDefault();
        }
    };
    document.onvisibilitychange = () => {
        lastTime = 0;
        pause();
    };
    document.addEventListener("pointerlockchange", () => isCaptured() || pause());
    view.addEventListener("webglcontextlost", event => {
        event.preventDefault(); // Asks for it to be restored.
        hasGraphics = false;
        game.dropGraphics();
        pause();
        element("message").textContent = "The browser has reset its graphics. The level is safe.";
    });
    view.addEventListener("webglcontextrestored", () => {
        hasGraphics = true;
        element("message").textContent = "";
        requestFrame();
    });
}

/** @type {(problem: unknown) => void} */
function fail(problem) {
    hasGraphics = false;
    pause();
    element("message").textContent = `This level cannot be played here: ${problem}`;
}

/** @type {() => Promise<void>} */
async function start() {
    const [wasmBinary, level] = await Promise.all([unpack("module"), unpack("level")]);
    // @ts-ignore: Emscripten's script defines it.
    const loam = await loadLoam({ wasmBinary, onAbort: fail });
    game = new loam.Game(level);
    const fileName = decodeURIComponent(location.pathname.split("/").at(-1) ?? "").replace(/(^index)?\.html?$/i, "");
    document.title = element("name").textContent = game.name() || fileName || "Untitled level";
    element("author").textContent = game.author() && `by ${game.author()}`;
    if (!loam.startWebGl()) {
        fail("it needs WebGL 2, which this browser does not offer.");
        return;
    }
    connectMouse();
    connectPage();
    element("controls").hidden = false;
    element("play").focus();
    frame(performance.now());
    performance.mark("first frame");
}

start().catch(fail);
