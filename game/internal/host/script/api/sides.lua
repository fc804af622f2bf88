-- Sides and outposts. `people` is a list of sides that also acts as one.
local engine, api = _engine, _api

local Side, Outpost = api.class("side"), api.class("outpost")
api.Side, api.Outpost = Side, Outpost

local bySlot = {}
people, sides = setmetatable({}, Side), api.named("side", {})
for _, side in ipairs(engine.sides()) do
    side.deeds = {}
    bySlot[side.slot] = setmetatable(side, Side)
    table.insert(side.person and people or sides, side)
end
player = people[1]

function api.sideIn(slot) return slot and bySlot[slot] end

function api.checkSide(side)
    if getmetatable(side) ~= Side then error("expected a side, such as player or sides.NAME; its methods are called with a colon") end
end

local function each(side)
    api.checkSide(side)
    return ipairs(side.slot and {side} or side)
end

local function slotOf(side)
    api.checkSide(side)
    return side.slot or side[1].slot
end

function Side:includes(other) return self == other or self == people and other ~= nil and other.person == true end

function Side:spawn(types, where)
    local slot, x, y = slotOf(self), api.locate(where)
    if bySlot[slot].person and not bySlot[slot].hasView then bySlot[slot]:view(where) end
    return api.groupOf(engine.spawn(slot, api.expect("string", types), x, y))
end

function Side:units(kind)
    local all = group()
    for _, side in each(self) do all:add(api.groupOf(engine.unitsOf(side.slot))) end
    return kind and all:only(kind) or all
end

function Side:count(kind)
    if kind then return #Side.units(self, kind) end
    local count = 0
    for _, side in each(self) do count = count + #engine.unitsOf(side.slot) end
    return count
end

function Side:outposts()
    api.checkSide(self)
    local owned = {}
    for _, outpost in ipairs(outposts) do
        if self:includes(outpost.owner) then owned[#owned + 1] = outpost end
    end
    return owned
end

function Side:beaten() return Side.count(self) == 0 and #self:outposts() == 0 end

function Side:nearestEnemy(where)
    local x, y = api.locate(where)
    local id = engine.nearestEnemy(slotOf(self), x, y)
    return id and api.unitOf(id)
end

local function tally(self, column)
    local sum = 0
    for _, side in each(self) do sum = sum + select(column, engine.tally(side.slot)) end
    return sum
end

function Side:kills() return (tally(self, 1)) end

function Side:losses() return (tally(self, 2)) end

function Side:builds(types)
    for _, side in each(self) do engine.builds(side.slot, types) end
end

function Side:respawn(on)
    for _, side in each(self) do engine.respawn(side.slot, on ~= false) end
end

function Side:view(where)
    local x, y = api.locate(where)
    for _, side in each(self) do
        side.hasView = true
        engine.view(side.slot, x, y)
    end
end

function Side:hostile(other) return (engine.hostile(slotOf(self), slotOf(other))) end

function Side:setTeam(team) engine.team(slotOf(self), team) end

local deedNames = engine.deeds()

function api.checkDeed(deed)
    for _, name in ipairs(deedNames) do
        if name == deed then return end
    end
    error(tostring(deed) .. " is no deed; they are: " .. table.concat(deedNames, ", "))
end

function Side:did(deed)
    api.checkDeed(deed)
    local times = 0
    for _, side in each(self) do times = times + (side.deeds[deed] or 0) end
    return times
end

function Side:bot(level)
    engine.bot(slotOf(self), level or difficulty)
    self.level = level or difficulty
    if self.stance then engine.stance(self.slot, unpack(self.stance)) end
    for _, unit in ipairs(self:units()) do
        if unit.reserved then engine.reserve(self.slot, unit.id, true) end
    end
    return self
end

local function takeStance(side, posture, where, radius, enemy)
    api.checkSide(side)
    if not side.level then error("a stance is for a bot: call side:bot() first") end
    local x, y = api.locate(where or {0, 0})
    side.stance = {posture, x, y, radius or 0, enemy or 0}
    engine.stance(side.slot, unpack(side.stance))
    return side
end

function Side:attack(target, radius)
    if getmetatable(target) == Side then return (takeStance(self, "attackSide", nil, nil, slotOf(target))) end
    api.locate(target)
    return (takeStance(self, "attackPlace", target, radius))
end

function Side:defend(where, radius) return (takeStance(self, where and "defendPlace" or "defendOutposts", where, radius)) end

function Side:hold() return (takeStance(self, "hold")) end

function Side:playFreely() return (takeStance(self, "free")) end

outposts = api.named("outpost", api.outpostList)
for i, outpost in ipairs(outposts) do
    outpost.id = i - 1
    setmetatable(outpost, Outpost)
end

function Outpost.__index(outpost, key)
    if key == "owner" then return api.sideIn(engine.owner(outpost.id)) end
    if key == "building" then return (engine.building(outpost.id)) end
    return rawget(Outpost, key) or api.Place[key]
end

function Outpost.__newindex(outpost, key, value)
    if key == "owner" or key == "building" then error("an outpost's " .. key .. " cannot be assigned; see give and build") end
    rawset(outpost, key, value)
end

function Outpost:give(side)
    api.checkSelf(self, Outpost)
    engine.grant(self.id, side and slotOf(side))
    return self
end

local function checkOwned(outpost)
    api.checkSelf(outpost, Outpost)
    if not outpost.owner then error(outpost.name .. " has no owner") end
end

function Outpost:build(kind)
    checkOwned(self)
    engine.build(self.id, kind)
    return self
end

function Outpost:rally(where)
    checkOwned(self)
    local x, y = api.locate(where)
    engine.rally(self.id, x, y)
    return self
end
