-- Attacks of a given strength.
waves = {}

-- What each type counts for, from the weakest up.
waves.worth = {Spanzer = 1, Bobcat = 2, Manta = 4, Wolf = 5, Bear = 6, Panther1 = 7, Stinger = 8, Drake = 9, Archer = 10, Titan = 16}

-- Returns a list for spawn, of about a strength, drawn from a list of types. It has at most `most` units.
function waves.compose(strength, types, most)
    local chosen = {}
    while #chosen < (most or math.huge) do
        local affordable = {}
        for _, kind in ipairs(types) do
            local worth = waves.worth[kind] or error("waves.worth has no " .. tostring(kind), 2)
            if worth <= strength then affordable[#affordable + 1] = kind end
        end
        if #affordable == 0 then break end
        local kind = affordable[math.random(#affordable)]
        chosen[#chosen + 1], strength = kind, strength - waves.worth[kind]
    end
    return table.concat(chosen, ", "), strength
end

-- Spawns units that fight their way to a target, if there is one, and then hunt. Each type drives at its own pace.
function waves.send(side, types, from, target)
    local units, byType = side:spawn(types, from), {}
    for _, unit in ipairs(units) do
        byType[unit.type] = (byType[unit.type] or group()):add(unit)
    end
    for _, squad in pairs(byType) do
        if target then squad:attackMove(target, squad.hunt) else squad:hunt() end
    end
    return units
end

-- Returns places round a home, about so many tiles away, from which it can be reached.
function waves.entries(home, tiles)
    local DIRECTIONS = {{1, 0}, {0.7, 0.7}, {0, 1}, {-0.7, 0.7}, {-1, 0}, {-0.7, -0.7}, {0, -1}, {0.7, -0.7}}
    local all, farthest, far = {}, 0, {}
    for i, way in ipairs(DIRECTIONS) do
        all[i] = reachable(place(home):offset(math.floor(way[1] * tiles), math.floor(way[2] * tiles)), home)
        farthest = math.max(farthest, distance(home, all[i]))
    end
    for _, entry in ipairs(all) do
        if distance(home, entry) >= 0.75 * farthest then far[#far + 1] = entry end
    end
    return far
end
