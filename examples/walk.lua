-- Binds the library with LuaJIT's FFI alone: no C, and no callbacks. It builds a page in code. Click or use the
-- arrow keys to walk, and click the barrel to roll it away.
--
--     luajit walk.lua [SHOT.png]
--
-- Given a file, it needs no display: it clicks the barrel itself, and saves the view. Before installing, set
-- CPATH to libgame/include and LD_LIBRARY_PATH to the build's .libs.
local ffi = require("ffi")

-- The headers are plain enough to declare as they are, once the preprocessor has taken out their # lines.
local declarations, ours = {}, false
local headers = assert(io.popen("echo '#include <libgame/libgame.h>' | ${CC:-cc} -E -"))
for line in headers:lines() do
    local file = line:match('^# %d+ "(.*)"')
    if file then
        ours = file:match("libgame/[%w_]+%.h$")
    elseif ours then
        declarations[#declarations + 1] = line
    end
end
headers:close()
assert(#declarations > 0, "the headers of libgame were not found")
ffi.cdef(table.concat(declarations, "\n"))
local C = ffi.load("game")

local made = ffi.new("gm_engine *[1]")
assert(C.gm_engine_create(nil, made) == C.GM_OK, "there is no engine")
local engine = ffi.gc(made[0], C.gm_engine_destroy)

-- Nearly every function takes the engine and gives a status, so one wrapper serves them all.
local function call(name, ...)
    if C["gm_" .. name](engine, ...) ~= C.GM_OK then error(ffi.string(C.gm_engine_error(engine)), 0) end
end

-- The same for one whose last argument takes a handle.
local function make(name, ...)
    local handle, arguments = ffi.new("gm_handle[1]"), { ... }
    arguments[#arguments + 1] = handle
    call(name, unpack(arguments))
    return handle[0]
end

-- A struct only points to its strings, so they are kept for as long as it is.
local kept = setmetatable({}, { __mode = "k" })
local function describe(name, members)
    local desc = ffi.new("gm_" .. name)
    C["gm_" .. name .. "_init"](desc, ffi.sizeof(desc))
    for member, value in pairs(members) do desc[member] = value end
    kept[desc] = members
    return desc
end

local art, shot = (arg[0]:match("^(.*/)") or "") .. "harbour/", arg[1]
local game = make("game_create", describe("game_desc", { title = "A walk", width = 480, height = 270 }))

local function image(file, width, height)
    local desc = describe("image_desc", { file = art .. file, grid_width = width, grid_height = height })
    return make("image_create", game, desc)
end

local page = { name = "harbour", background = image("harbour.png"), walk_file = art .. "harbour_walk.png" }
local harbour = make("page_create", game, describe("page_desc", page))

local function add(kind, look, x, y)
    return make("object_create", harbour, describe("object_desc", { kind = kind, image = look, x = x, y = y }))
end

local hero = add("character", image("hero.png", 16, 28), 392, 240)
local barrel = add("thing", image("barrel.png"), 440, 240)
call("set", game, "player", ffi.new("gm_value", { type = C.GM_VALUE_HANDLE, handle = hero }))
call("listen", barrel, "click")

-- Gives false once the user has asked to close the window.
local function handle_events()
    local event = ffi.new("gm_event")
    repeat
        call("poll", event, ffi.sizeof(event))
        if event.type == C.GM_EVENT_MESSAGE then
            call("set", event.target, "vy", ffi.new("gm_value", { type = C.GM_VALUE_NUMBER, number = 40 }))
            print("The barrel rolls away.")
            io.stdout:flush()
        end
    until event.type == C.GM_EVENT_NONE or event.type == C.GM_EVENT_CLOSE
    return event.type ~= C.GM_EVENT_CLOSE
end

if shot then
    call("act", game, "click", barrel, nil)
    for _ = 1, 61 do
        call("game_tick", game, 1)
        handle_events()
    end
    call("picture_save", make("game_screenshot", game, describe("shot_desc", {})), shot)
else
    make("window_create", describe("window_desc", { game = game }))
    repeat call("engine_step", -1) until not handle_events()
end
C.gm_engine_destroy(ffi.gc(engine, nil))
