-- What Ferry Company's missions have in common.
company = {}

function company.repair(units)
    for _, unit in ipairs(units:living()) do unit:set{health = unit.maxHealth} end
end

-- A bonus that fails when the people have lost more than so many units.
function company.spare(most)
    local task, lost = objective("Lose no more than " .. most .. " tanks", {bonus = true, keep = true}), 0
    on("died", function(unit)
        if people:includes(unit.owner) then lost = lost + 1 end
        if lost > most then task:fail() end
    end)
    return task
end

-- Loses the mission once `inDanger()` has been true for so many seconds on end. A countdown shows meanwhile.
function company.lastChance(text, seconds, inDanger, reason)
    local task, deadline
    return every(1, function()
        if inDanger() then
            if not task then task, deadline = objective(text, {seconds = seconds}), now() + seconds end
            if now() >= deadline then lose(reason) end
        elseif task then
            task:remove()
            task = nil
        end
    end)
end
