-- Objectives that look after themselves. Each returns its objective, and calls `next`, if there is one, when it is done.
goals = {}

local function finish(task, next)
    task:done()
    if next then next() end
end

function goals.capture(text, outpost, next, options)
    local task, mark = objective(text, options), marker(outpost, outpost.name)
    when(function() return people:includes(outpost.owner) end, function()
        mark:remove()
        finish(task, next)
    end)
    return task
end

function goals.reach(text, where, next, options)
    local area = place(where)
    local task, mark = objective(text, options), marker(area)
    when(function() return area:count(people) > 0 end, function()
        mark:remove()
        finish(task, next)
    end)
    return task
end

function goals.destroy(text, targets, next, options)
    targets = group(targets)
    local task = objective(text, options)
    when(function()
        local left = targets:count()
        if #targets > 1 then task:progress(#targets - left, #targets) end
        return left == 0
    end, function() finish(task, next) end)
    return task
end

function goals.last(text, seconds, next, options)
    local task = objective(text, options):countdown(seconds)
    after(seconds, function() finish(task, next) end)
    return task
end

-- Fails when fewer than `fewest` of the units live. That loses the mission for a reason; without one it is a bonus.
function goals.protect(text, units, fewest, reason)
    local task = objective(text, {bonus = reason == nil, keep = true})
    when(function() return units:count() < fewest end, function()
        task:fail()
        if reason then lose(reason) end
    end)
    return task
end

function goals.loseWhenBeaten(reason)
    return when(function() return people:beaten() end, function() lose(reason or "Your last unit is gone.") end)
end
