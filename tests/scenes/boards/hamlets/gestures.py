"""How a player makes the one move of Hamlets with the mouse."""


def perform(robot, turn):
    robot.drag(turn[0], "street")
