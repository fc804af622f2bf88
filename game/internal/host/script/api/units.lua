-- Units and groups. A unit has one handle for life, and every method of a group works on a single unit too.
local engine, api = _engine, _api

local Group, Unit = api.class("group"), api.class("unit")
api.Group = Group

local handles = {} -- of the living, by "#" and id: a number as the key would make a long, empty list

local function standing(unit)
    if not rawget(unit, "gone") then
        local x, y, health, busy, _, _, _, damage, range = engine.unit(unit.id)
        if x then return x, y, health, busy, damage, range end
    end
    return rawget(unit, "lastX"), rawget(unit, "lastY"), 0, false, 0, 0
end

local changing = {x = 1, y = 2, health = 3, busy = 4, damage = 5, range = 6}

function Unit.__index(unit, key)
    if key == "alive" then return select(3, standing(unit)) > 0 end
    if changing[key] then return (select(changing[key], standing(unit))) end
    return Group[key]
end

function Unit.__newindex(unit, key, value)
    if changing[key] or key == "alive" then error("a unit's " .. key .. " cannot be assigned; see set, move and kill") end
    rawset(unit, key, value)
end

function api.unitOf(id)
    local unit = handles["#" .. id]
    if not unit then
        local x, y, _, _, slot, kind, maxHealth = engine.unit(id)
        unit = setmetatable({id = id, owner = api.sideIn(slot), type = kind, maxHealth = maxHealth, lastX = x, lastY = y}, Unit)
        handles["#" .. id] = unit
    end
    return unit
end

-- Parts a handle from its id, which a later unit will get.
function api.bury(unit)
    unit.lastX, unit.lastY = standing(unit)
    unit.gone, handles["#" .. unit.id] = true, nil
end

function api.groupOf(ids)
    for i, id in ipairs(ids) do ids[i] = api.unitOf(id) end
    return setmetatable(ids, Group)
end

function api.isUnit(value) return getmetatable(value) == Unit end

function api.members(self)
    api.checkSelf(self, Group, Unit)
    return api.isUnit(self) and {self} or self
end

local function filter(self, wanted)
    local kept = {}
    for _, unit in ipairs(api.members(self)) do
        if wanted(unit) then kept[#kept + 1] = unit end
    end
    return setmetatable(kept, Group)
end

function group(...)
    local all = setmetatable({}, Group)
    for i = 1, select("#", ...) do all:add((select(i, ...))) end
    return all
end

function Group:add(more)
    api.checkSelf(self, Group)
    if type(more) ~= "table" then error("expected a unit or a group, not " .. type(more)) end
    if api.isUnit(more) then
        self[#self + 1] = more
    else
        for i = 1, #more do self:add(more[i]) end
    end
    return self
end

function Group:living() return (filter(self, function(unit) return unit.alive end)) end

function Group:count() return #Group.living(self) end

function Group:where(condition) return (filter(Group.living(self), api.expect("function", condition))) end

function Group:only(side, kind)
    if type(side) == "string" then side, kind = nil, side end
    if side then api.checkSide(side) end
    kind = kind and engine.typeName(kind)
    return (filter(self, function(unit) return (not side or side:includes(unit.owner)) and (not kind or unit.type == kind) end))
end

function Group:has(unit)
    for _, member in ipairs(api.members(self)) do
        if member == unit then return true end
    end
    return false
end

function Group:nearest(where)
    local nearest, least = nil, math.huge
    for _, unit in ipairs(Group.living(self)) do
        local away = distance(unit, where)
        if away < least then nearest, least = unit, away end
    end
    return nearest
end

function Group:remove()
    for _, unit in ipairs(Group.living(self)) do
        engine.remove(unit.id)
        api.unmark(unit)
        api.bury(unit)
    end
end

function Group:set(figures)
    for _, unit in ipairs(Group.living(self)) do
        for figure, value in pairs(api.expect("table", figures)) do engine.tune(unit.id, figure, value) end
    end
    return self
end

function Group:kill() Group.set(self, {health = 0}) end

function Group:give(side)
    api.checkSide(side)
    side = side[1] or side
    Group.release(self)
    for _, unit in ipairs(Group.living(self)) do
        if engine.transfer(unit.id, side.slot) then unit.owner = side end
    end
    return self
end
