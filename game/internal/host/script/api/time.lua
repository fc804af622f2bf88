-- Hooks and timers. What the files of this folder share is in _api.
local engine = _engine
local api = {}
_api = api

api.SECOND = 50 -- in ticks
api.GLANCE = 0.5 -- the seconds between two looks at a condition

function api.class(name)
    local class = {className = name}
    class.__index = class
    return class
end

function api.expect(kind, value)
    if type(value) ~= kind or value ~= value then
        error("expected a " .. kind .. ", not " .. (type(value) == "table" and "a table" or tostring(value)))
    end
    return value
end

-- Catches group.move(place), written for group:move(place).
function api.checkSelf(self, ...)
    local class = getmetatable(self)
    for _, allowed in ipairs({...}) do
        if class == allowed then return end
    end
    error("call this with a colon, on a " .. (...).className)
end

-- Lets a list be indexed by the names of its items, in any letter case. Any other name is an error.
function api.named(what, list)
    return setmetatable(list, {__index = function(_, key)
        if type(key) ~= "string" then return nil end
        local names = {}
        for i, item in ipairs(list) do
            if item.name:lower() == key:lower() then return item end
            names[i] = item.name
        end
        error("there is no " .. what .. ' "' .. key .. '"; there are: ' .. table.concat(names, ", "))
    end})
end

local Hook = api.class("hook")

function Hook:cancel() self.cancelled = true end

function api.addHook(list, action)
    local hook = setmetatable({action = api.expect("function", action)}, Hook)
    list[#list + 1] = hook
    return hook
end

local running

-- A hook that fails is reported once, and never runs again.
function api.run(hook, ...)
    if running then running.cancelled = true end -- it was cut off by an error that pcall cannot catch
    if hook.cancelled then return end
    running = hook
    local ok, fault = pcall(hook.action, ...)
    running = nil
    if not ok then
        hook.cancelled = true
        engine.fault(fault)
    end
end

function api.sweep(list)
    for i = #list, 1, -1 do
        if list[i].cancelled then table.remove(list, i) end
    end
end

local timers = {}

function now() return engine.clock() / api.SECOND end

function every(seconds, action)
    local period = math.max(api.expect("number", seconds) * api.SECOND, 1)
    local timer = api.addHook(timers, action)
    timer.period, timer.due = period, engine.clock() + period
    return timer
end

function after(seconds, action)
    api.expect("function", action)
    local timer
    timer = every(seconds, function()
        timer:cancel()
        action()
    end)
    return timer
end

function when(condition, action)
    api.expect("function", condition)
    api.expect("function", action)
    local timer
    timer = every(api.GLANCE, function()
        if condition() then
            timer:cancel()
            action()
        end
    end)
    return timer
end

function waitFor(condition) return {condition = api.expect("function", condition)} end

function sequence(steps)
    api.expect("table", steps)
    local at, resumes, timer = 0, 0, nil
    local function advance()
        while not timer.cancelled and engine.clock() >= resumes do
            local step = steps[at + 1]
            if type(step) == "table" and not api.expect("function", step.condition)() then return end
            at = at + 1
            if step == nil then
                timer:cancel()
            elseif type(step) == "number" then
                resumes = engine.clock() + step * api.SECOND
            elseif type(step) ~= "table" then
                api.expect("function", step)()
            end
        end
    end
    timer = every(api.GLANCE, advance)
    timer.due = engine.clock()
    return timer
end

function engine.onTenth()
    local clock, ended = engine.clock(), false
    for i = 1, #timers do
        local timer = timers[i]
        if clock >= timer.due then
            timer.due = timer.due + timer.period
            api.run(timer)
        end
        ended = ended or timer.cancelled
    end
    if ended then api.sweep(timers) end
end
