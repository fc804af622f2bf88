mission = {
    title = "Roll Out", series = "tutorial", order = 1, map = "tutorial-1", par = 3 * 60,
    summary = "Select your tanks, move them, and look around.",
    introduces = {"Manta"},
    briefing = {
        {"Welcome to the tank school. Three Mantas wait for you in the yard: quick, sturdy, and easy to like.", at = "yard"},
        {"Take them over the bridge, and find the practice ground. The scout cars there are worn out, and will not shoot back.",
            at = {"bridge", "ground"}},
        "Your tasks stand in a corner of the screen, and a hint tells you how to do each. Take your time: nothing here can hurt you.",
    },
    places = {
        yard = {18, 52, label = "Yard"}, gate = {26, 52, radius = 3}, bridge = {39, 52, radius = 5, label = "Bridge"},
        ground = {86, 22, radius = 6, label = "Practice ground"}, stand = {76, 40, radius = 6},
    },
    sides = {"Targets"},
    uses = {"goals", "lessons"},
}

walkthrough = {
    {perform = "select", shown = "into the ring"},
    {units = "1", move = "gate", shown = "Select several"},
    {perform = "select_many", shown = "Scroll"},
    {perform = "scroll", shown = "to the bridge"},
    {move = "bridge", shown = "Zoom"},
    {perform = "zoom", shown = "minimap"},
    {perform = "minimap", shown = "practice ground"},
    {move = "stand", wait = 2},
    {perform = "set_group", wait = 1},
    {perform = "recall_group", shown = "Destroy"},
    {attack = "enemy", every = 2},
}

local targets

local function teachGroups()
    local task = objective("Store and recall a group", {bonus = true})
    after(9, function()
        if task.state == "open" then
            say("While they drive: {mouse: Ctrl+1 stores the selected tanks as a group, and 1 selects them again. | "
                .. "with a keyboard, Ctrl+1 stores a group and 1 selects it again.}")
        end
    end)
    when(function() return player:did("set_group") > 0 and player:did("recall_group") > 0 end, function() task:done() end)
end

local course = {
    {task = "Select a tank", passed = function() return player:did("select") > 0 end, hint = "{Click} one of your tanks to select it."},
    {
        task = "Drive it into the ring", ring = places.gate, label = "Here",
        hint = "{Order} the ground inside the ring. The selected tank drives there.",
        passed = function() return places.gate:count(player) > 0 and player:did("move") > 0 end,
    },
    {
        task = "Select several tanks", passed = function() return player:did("select_many") > 0 end,
        hint = "{mouse: Hold the left button and drag | Drag} a box round all three tanks.",
    },
    {
        task = "Scroll to the east", deed = "scroll",
        hint = "The bridge is to the east. {mouse: Scroll with {keys.scroll_right} and the other arrow keys, or push the pointer against the edge. "
            .. "| Drag with two fingers to scroll.}",
    },
    {
        task = "Bring all tanks to the bridge", ring = places.bridge, label = "Bridge",
        hint = "Your tanks stay selected while you look around. {Order} the ring at the bridge. {mouse: If you have lost the selection, "
            .. "{keys.select_all} selects them all. |}",
        passed = function(task)
            task:progress(places.bridge:count(player), player:count())
            return places.bridge:count(player) == player:count()
        end,
    },
    {
        task = "Zoom out", deed = "zoom",
        hint = "{mouse: Turn the wheel, or press {keys.zoom_out}, to see more. {keys.zoom_normal} brings the usual size back. | Pinch to see more.}",
    },
    {
        task = "Look around by the minimap", deed = "minimap", ring = places.stand,
        hint = "The minimap in the corner shows the whole land. {Click} the mark on it to look there.",
    },
    {
        task = "Drive to the practice ground", ring = places.stand, label = "Practice ground", begin = teachGroups,
        hint = "{Order} the ring. Your tanks find the way over the bridge by themselves.",
        passed = function() return places.stand:count(player) > 0 end,
    },
    {
        task = "Destroy the targets", ring = places.ground,
        begin = function() look("ground") end,
        hint = "{Order} a target. Your tanks close in, and fire until it is gone. Shells hurt friends too, so keep clear of it.",
        passed = function(task) return lessons.destroyed(task, targets) end,
    },
}

function onStart()
    player:spawn("3 Manta", "yard")
    player:view(places.yard:offset(3, 1))
    targets = sides.Targets:spawn(byDifficulty("2 Spanzer", "3 Spanzer", "3 Bobcat"), "ground"):halt()
    goals.loseWhenBeaten("Shells hurt your own tanks too.")
    lessons.give(course, "You can select, move and look around. Next, you will learn where tanks come from.")
end
