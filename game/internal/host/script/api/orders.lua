-- Orders. Those that last, such as a patrol, are a timer, which a unit follows until its next order.
local engine, api = _engine, _api
local Group = api.Group

local function reserve(unit, reserved)
    unit.reserved = reserved
    if unit.owner.level then engine.reserve(unit.owner.slot, unit.id, reserved) end
end

-- Returns the living units, which have left their bot and their errand.
local function takeOver(self, errand)
    local units = Group.living(self)
    for _, unit in ipairs(units) do
        unit.errand = errand
        reserve(unit, true)
    end
    return units
end

function Group:release()
    for _, unit in ipairs(Group.living(self)) do
        unit.errand = nil
        reserve(unit, false)
    end
    return self
end

-- Calls step now, and then at intervals, with the units that are still on the errand, until it returns true.
local function startErrand(self, seconds, step)
    local units, errand = Group.living(self), nil
    errand = every(seconds, function()
        units = units:where(function(unit) return unit.errand == errand end)
        if #units == 0 or step(units) then errand:cancel() end
    end)
    units = takeOver(self, errand)
    if #units > 0 and step(units) then errand:cancel() end
    return self
end

local function send(units, command, where)
    local x, y = api.locate(where)
    engine.order(units, command, x, y)
end

local function isPath(where) return type(where) == "table" and where[1] ~= nil and type(where[1]) ~= "number" end

local function travel(self, command, where, arrived, round)
    api.members(self)
    local path, leg = isPath(where) and where or {where}, 0
    for _, point in ipairs(path) do api.locate(point) end -- a fault belongs to the line that gave the order
    if arrived ~= nil then api.expect("function", arrived) end
    if #path == 1 and not arrived then
        send(takeOver(self), command, path[1])
        return self
    end
    return (startErrand(self, api.GLANCE, function(units)
        if leg > 0 and engine.busy(units) > 0 then return false end
        if leg == #path and not round then
            if arrived then arrived(units) end
            return true
        end
        leg = leg % #path + 1
        send(units, command, path[leg])
    end))
end

function Group:move(where, arrived) return (travel(self, "move", where, arrived)) end

function Group:attackMove(where, arrived) return (travel(self, "attackMove", where, arrived)) end

function Group:patrol(path) return (travel(self, "attackMove", path, nil, true)) end

function Group:attack(target)
    if not api.isUnit(target) then error("attack takes one unit; attackMove takes a place") end
    if target.alive then engine.order(takeOver(self), "attack", target.id) end
    return self
end

function Group:fire(where)
    send(Group.living(self), "fire", where)
    return self
end

function Group:stop()
    engine.order(takeOver(self), "stop")
    return self
end

function Group:halt()
    engine.order(takeOver(self), "halt")
    return self
end

local HUNT_SECONDS, HUNT_SLACK = 2, 6 -- new routes are planned only when the prey is that many tiles from the old goal

function Group:hunt(prey)
    if prey ~= nil then api.members(prey) end
    local goal
    return (startErrand(self, HUNT_SECONDS, function(units)
        local leader = units[1]
        local target = prey and prey:nearest(leader) or leader.owner:nearestEnemy(leader)
        if target and (not goal or distance(goal, target) > HUNT_SLACK or engine.busy(units) == 0) then
            goal = place(target)
            send(units, "attackMove", goal)
        end
    end))
end
