-- What the players are shown: objectives, messages, markers and the end.
local engine, api = _engine, _api

difficulty = engine.difficulty()

function byDifficulty(easy, normal, hard) return ({easy = easy, normal = normal, hard = hard})[difficulty] end

local MOST_SHOWN = 255 -- of each kind

local function enlist(shown, item)
    for id = 1, MOST_SHOWN do
        if not shown[id] then
            item.id, shown[id] = id, item
            return item
        end
    end
    error("there is room for " .. MOST_SHOWN .. " " .. item.className .. "s at a time; remove some")
end

local Objective, objectives = api.class("objective"), {}

local function show(self)
    api.checkSelf(self, Objective)
    if objectives[self.id] == self then
        local deadline = self.state == "open" and self.deadline or 0
        engine.task(self.id, self.text, self.bonus, self.state, self.count or 0, self.of or 0, deadline)
    end
    return self
end

function objective(text, options)
    local self = setmetatable({text = api.expect("string", text), state = "open"}, Objective)
    for key, value in pairs(options or {}) do
        if key == "seconds" then
            self.deadline = engine.clock() + value * api.SECOND
        elseif key == "bonus" or key == "keep" or key == "of" then
            self[key] = value
        else
            error("an objective takes bonus, keep, of and seconds, not " .. tostring(key))
        end
    end
    return (show(enlist(objectives, self)))
end

local function close(self, state)
    api.checkSelf(self, Objective)
    if self.state == "open" then self.state = state end
    return (show(self))
end

function Objective:done() return (close(self, "done")) end

function Objective:fail() return (close(self, "failed")) end

function Objective:progress(count, of)
    if self.state == "open" then self.count, self.of = api.expect("number", count), of or self.of end
    return (show(self))
end

function Objective:countdown(seconds)
    self.deadline = seconds and engine.clock() + seconds * api.SECOND
    return (show(self))
end

function Objective:setText(text)
    self.text = api.expect("string", text)
    return (show(self))
end

function Objective:remove()
    self.state = "gone"
    if objectives[show(self).id] == self then objectives[self.id] = nil end
end

local Marker, markers = api.class("marker"), {}

function marker(where, label)
    local x, y, radius = api.locate(where)
    local self = enlist(markers, setmetatable({}, Marker))
    if api.isUnit(where) then
        self.unit = where
        if where.alive then engine.marker(self.id, label, where.id) end
    else
        engine.marker(self.id, label, x, y, radius or 0)
    end
    return self
end

function Marker:remove()
    api.checkSelf(self, Marker)
    if markers[self.id] == self then
        markers[self.id] = nil
        engine.marker(self.id)
    end
end

function api.unmark(unit)
    for _, shown in pairs(markers) do
        if shown.unit == unit then shown:remove() end
    end
end

function say(speaker, text)
    if text == nil then speaker, text = nil, speaker end
    engine.say(speaker, api.expect("string", text))
end

function look(where)
    local x, y = api.locate(where)
    engine.look(x, y)
end

function showWave(number) engine.wave(number) end

local over = false

function win(reason)
    if over then return end
    for _, shown in pairs(objectives) do
        if shown.keep or not shown.bonus then shown:done() end
    end
    engine.finish(true, reason)
    over = true
end

function lose(reason)
    engine.finish(false, reason)
    over = true
end
