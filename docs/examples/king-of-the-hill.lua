-- King of the hill: hold the map's first outpost for two minutes to win. Every capture brings a Titan.
-- To try it, copy this file to maps/NAME.lua, beside the map NAME.npm or in your mod folder.
-- docs/scripting.md explains the hooks and calls.

local HOLD = 120 * 50 -- ticks
local king, held = nil, 0

function onRoundStart()
    local hill = netpanzer.listoutposts()[1]
    if hill then
        netpanzer.serversay("Hold " .. hill.name .. " for two minutes to win.")
    end
end

function onCapture(player, outpost)
    if player then
        netpanzer.spawnunit(player, "Titan", outpost.x, outpost.y)
    end
    if outpost.id == 0 then
        king, held = player, 0
    end
end

function onKill(killer, victim, profile)
    if victim == king then
        held = math.max(0, held - 50) -- each loss costs the king a second
    end
end

function onTick(tick)
    if king then
        held = held + 1
        if held == HOLD then
            netpanzer.endround(king)
        end
    end
end
