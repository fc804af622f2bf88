-- Places: a tile, and the circle or rectangle round it.
local engine, api = _engine, _api

local Place = api.class("place")
api.Place = Place

local width, height, startList, placeList, outpostList = engine.map()
map = {width = width, height = height}
starts, places = startList, api.named("place", placeList)
api.outpostList = outpostList
for _, list in ipairs({starts, places}) do
    for _, item in ipairs(list) do setmetatable(item, Place) end
end

local DEFAULT_RADIUS = 4

-- Reads whatever has a position: a name, {X, Y}, a place, an outpost or a unit.
function api.locate(where)
    if type(where) == "string" then
        for _, outpost in ipairs(outpostList) do
            if outpost.name:lower() == where:lower() then where = outpost break end
        end
        if type(where) == "string" then where = places[where] end
    end
    if type(where) == "table" then
        local x, y = where.x or where[1], where.y or where[2]
        if type(x) == "number" and type(y) == "number" then return x, y, where.radius end
    end
    error("expected a place, an outpost, a unit, a name or {X, Y}, not " .. type(where))
end

function place(where, radius)
    local x, y, own = api.locate(where)
    return setmetatable({x = x, y = y, radius = api.expect("number", radius or own or DEFAULT_RADIUS)}, Place)
end

function rectangle(left, top, right, bottom)
    if api.expect("number", left) > api.expect("number", right) or api.expect("number", top) > api.expect("number", bottom) then
        error("a rectangle is left, top, right, bottom")
    end
    local middle = {math.floor((left + right) / 2), math.floor((top + bottom) / 2)}
    local area = place(middle, math.floor(math.min(right - left, bottom - top) / 2))
    area.left, area.top, area.right, area.bottom = left, top, right, bottom
    return area
end

function distance(from, to)
    local fromX, fromY = api.locate(from)
    local toX, toY = api.locate(to)
    return math.sqrt((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY))
end

function reachable(where, from)
    local x, y, radius = api.locate(where)
    local fromX, fromY = api.locate(from or starts[1])
    return place({engine.reachable(x, y, fromX, fromY)}, radius)
end

function Place:offset(right, down) return place({self.x + right, self.y + down}, self.radius) end

function Place:contains(where)
    local x, y = api.locate(where)
    if self.left then return self.left <= x and x <= self.right and self.top <= y and y <= self.bottom end
    return distance(self, {x, y}) <= self.radius
end

function Place:units(side, kind)
    api.checkSelf(self, Place, api.Outpost)
    local x, y, radius = self.x, self.y, self.radius
    local ids = self.left and engine.unitsIn(self.left, self.top, self.right, self.bottom)
        or engine.unitsIn(x - math.ceil(radius), y - math.ceil(radius), x + math.ceil(radius), y + math.ceil(radius), radius)
    return api.groupOf(ids):only(side, kind)
end

function Place:count(side, kind) return #Place.units(self, side, kind) end

-- Calls action for each unit that has come in since the last look, or else for each that has driven out.
local function watch(area, entering, side, action)
    api.checkSelf(area, Place, api.Outpost)
    if action == nil then side, action = nil, side end
    api.expect("function", action)
    local before, timer = entering and {} or area:units(side), nil
    timer = every(api.GLANCE, function()
        local inside = area:units(side)
        local candidates, others, known = inside, before, {}
        if not entering then candidates, others = before, inside end
        before = inside
        for _, unit in ipairs(others) do known[unit.id] = true end
        for _, unit in ipairs(candidates) do
            if not known[unit.id] and not timer.cancelled and unit.alive then action(unit) end
        end
    end)
    return timer
end

function Place:onEnter(side, action) return (watch(self, true, side, action)) end

function Place:onLeave(side, action) return (watch(self, false, side, action)) end
