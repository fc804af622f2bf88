-- A tutorial is a list of lessons, each of which waits for the player. A lesson has:
--   task     its objective, with `bonus` and `seconds` as for any other. When the seconds are up, it fails and the next begins
--   hint     how to do it; repeated while the player has not
--   ring     a place to mark, with its `label`
--   begin    a function to call first, with the objective
--   deed     what the player must do with the controls from now on, or else
--   passed   a function that says whether it is done
lessons = {}

local PATIENCE, BREATH = 45, 1.5 -- the seconds before a hint comes again, and between two lessons

local function teach(lesson, next)
    local task = objective(lesson.task, {bonus = lesson.bonus, seconds = lesson.seconds})
    local mark = lesson.ring and marker(lesson.ring, lesson.label)
    local began, before = now(), lesson.deed and player:did(lesson.deed)
    if lesson.begin then lesson.begin(task) end
    say(lesson.hint)
    local reminder = every(PATIENCE, function() say(lesson.hint) end)

    local function passed()
        if lesson.deed then return player:did(lesson.deed) > before end
        return lesson.passed(task)
    end
    when(function() return passed() or lesson.seconds and now() - began >= lesson.seconds end, function()
        if passed() then task:done() else task:fail() end
        reminder:cancel()
        if mark then mark:remove() end
        after(BREATH, next)
    end)
end

-- Teaches the lessons in turn, and then wins the mission with some last words.
function lessons.give(list, farewell)
    local function from(i)
        if list[i] then teach(list[i], function() from(i + 1) end) else win(farewell) end
    end
    from(1)
end

-- Shows how many of some units are destroyed, and reports whether all are.
function lessons.destroyed(task, units)
    task:progress(#units - units:count(), #units)
    return units:count() == 0
end
