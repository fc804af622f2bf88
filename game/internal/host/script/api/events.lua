-- What happens in the game, as hooks.
local engine, api = _engine, _api
local Group = api.Group

local listeners = {built = {}, captured = {}, deed = {}, died = {}, hit = {}}

function on(event, action)
    return (api.addHook(listeners[event] or error("the events are: built, captured, deed, died, hit"), action))
end

local function tell(event, ...)
    local list = listeners[event]
    for i = 1, #list do api.run(list[i], ...) end
    api.sweep(list)
end

local function onMember(self, event, action)
    api.members(self)
    api.expect("function", action)
    return on(event, function(unit, killer)
        if self:has(unit) then action(unit, killer) end
    end)
end

function Group:onHit(action) return (onMember(self, "hit", action)) end

function Group:onDied(action) return (onMember(self, "died", action)) end

function Group:onAllDead(action)
    local members = api.members(self)
    return (when(function()
        for i = #members, 1, -1 do
            if members[i].alive then return false end
        end
        return true
    end, action))
end

function api.Outpost:onCaptured(action)
    api.checkSelf(self, api.Outpost)
    api.expect("function", action)
    return on("captured", function(outpost, side)
        if outpost == self then action(side) end
    end)
end

function engine.onStart()
    if onStart ~= nil then api.run({action = onStart}) end
end

function engine.onHit(id)
    if listeners.hit[1] then tell("hit", api.unitOf(id)) end
end

function engine.onDied(id, killer)
    local unit = api.unitOf(id)
    api.bury(unit)
    api.unmark(unit)
    tell("died", unit, api.sideIn(killer))
end

function engine.onBuilt(id, outpost) tell("built", api.unitOf(id), outposts[outpost + 1]) end

function engine.onCaptured(outpost, slot) tell("captured", outposts[outpost + 1], api.sideIn(slot)) end

function engine.onDeed(slot, deed)
    local side = api.sideIn(slot)
    side.deeds[deed] = (side.deeds[deed] or 0) + 1
    tell("deed", deed, side)
end
