-- The Lua 5.4 peer of messages.py. Usage: messages.lua relay|plain|wait OBJECTS TICKS HOPS
--
-- A message makes no garbage: it is four slots of one flat queue, its payload is passed as arguments, and the
-- coroutines are pooled. Those that wait are in a list for the tick at which they are due. In "plain" no handler
-- can wait, and each is simply called.
local mode, count, ticks, hops = arg[1], tonumber(arg[2]), tonumber(arg[3]), tonumber(arg[4])
local wrap, yield, clock = coroutine.wrap, coroutine.yield, os.clock
local LONGEST, WHEEL = 8, 16

local queue, queued, other = {}, 0, {}
local pool, pooled = {}, 0
local wheel, sleeping, tick = {}, {}, 0
for slot = 1, WHEEL do wheel[slot], sleeping[slot] = {}, 0 end

local function send(name, target, first, second)
    local q, n = queue, queued
    q[n + 1], q[n + 2], q[n + 3], q[n + 4], queued = name, target, first, second, n + 4
end

local handlers = {}

function handlers.relay(self, amount, left)
    self.total = self.total + amount
    self.seen = self.seen + 1
    if left > 0 then send("relay", self.next, amount + 1, left - 1) end
end

function handlers.linger(self, amount, left)
    yield(self.delay)
    self.total = self.total + amount
    self.seen = self.seen + 1
    send("linger", self.next, amount + 1, left)
end

local function work(handler, self, first, second)
    while true do
        handler(self, first, second)
        handler, self, first, second = yield()
    end
end

local function put_to_sleep(run, delay)
    local slot = (tick + delay) % WHEEL + 1
    local n = sleeping[slot] + 1
    wheel[slot][n], sleeping[slot] = run, n
end

local function deliver_in_coroutines(q, n)
    local run = false
    for i = 1, n, 4 do
        if not run then
            if pooled > 0 then run, pooled = pool[pooled], pooled - 1 else run = wrap(work) end
        end
        local target = q[i + 1]
        local delay = run(target.handlers[q[i]], target, q[i + 2], q[i + 3])
        if delay then
            put_to_sleep(run, delay)
            run = false
        end
    end
    if run then
        pooled = pooled + 1
        pool[pooled] = run
    end
end

local function deliver_by_calls(q, n)
    for i = 1, n, 4 do
        local target = q[i + 1]
        target.handlers[q[i]](target, q[i + 2], q[i + 3])
    end
end

local deliver = mode == "plain" and deliver_by_calls or deliver_in_coroutines

local function deliver_all()
    while queued > 0 do
        local q, n = queue, queued
        queue, other, queued = other, q, 0
        deliver(q, n)
    end
end

local function wake()
    local slot = tick % WHEEL + 1
    local due = wheel[slot]
    for i = 1, sleeping[slot] do
        local run = due[i]
        local delay = run()
        if delay then
            put_to_sleep(run, delay)
        else
            pooled = pooled + 1
            pool[pooled] = run
        end
    end
    sleeping[slot] = 0
end

local objects = {}
for i = 1, count do objects[i] = {handlers = handlers, total = 0, seen = 0, delay = (i - 1) % LONGEST + 1} end
for i = 1, count do objects[i].next = objects[i % count + 1] end

local name, times = mode == "wait" and "linger" or "relay", {}
for turn = 1, ticks do
    local start = clock()
    if mode ~= "wait" or turn <= hops then
        for i = 1, count do send(name, objects[i], i - 1, hops - 1) end
    end
    deliver_all()
    tick = tick + 1
    wake()
    deliver_all()
    times[turn] = string.format("%.0f", (clock() - start) * 1e9)
end

local totals, seen = {}, {}
for i, object in ipairs(objects) do totals[i], seen[i] = object.total, object.seen end
local peak = io.open("/proc/self/status"):read("a"):match("VmHWM:%s*(%d+)")
print(string.format('{"tick_ns": [%s], "total": [%s], "seen": [%s], "peak_kb": %s, "version": "%s"}',
    table.concat(times, ", "), table.concat(totals, ", "), table.concat(seen, ", "), peak, _VERSION:sub(5)))
