"""What people call a guide's fields, as keys in a file or before a colon in a list."""

from inference.text import fold


def plain(label: object) -> str:
    """`Tools needed`, `toolsNeeded` and `tool_needed` are one label, as are both scripts."""
    return "".join(each for each in fold(str(label)) if each.isalnum() and each != "s")


def by_label(**labels: str) -> dict[str, str]:
    return {plain(each): field for field, text in labels.items() for each in (field, *text.split())}


# These may also stand before a colon in a pasted list.
DETAILS = by_label(
    tools="""tools_needed tools_required required_tools equipment materials supplies you_need
        you_will_need you'll_need what_you_need tools_and_materials
        工具 所需工具 需要工具 器材 器具 用具 材料 所需材料""",
    visual_cues="cues visuals look_for looks_like 视觉线索 视觉提示 视觉特征 画面 画面线索",
    completion_indicators="""completion completion_criteria signs_of_completion done done_when
        finished_when ready_when success_criteria expected_result
        完成 完成标志 完成指标 完成标准 完成条件 完成迹象""",
    safety_notes="""safety safety_tips safety_warnings warnings caution danger precautions careful
        important 注意 注意事项 安全 安全提示 安全提醒 安全须知 安全注意事项 警告 小心""",
    duration="""time estimated_duration estimated_time time_needed takes
        时间 时长 耗时 用时 所需时间 预计时间 预估时间""",
)
STEP_FIELDS = DETAILS | by_label(
    description="""instructions text action details content desc directions task task_description
        step_description 说明 描述 内容 操作 做法 作法 步骤说明""",
    title="name heading step_name step_title 标题 名称 步骤名称",
    number="step id step_id step_number step_no no order index position 步骤 序号 编号 顺序",
    seconds="duration_seconds duration_sec time_seconds 秒 秒数",
    minutes="duration_minutes duration_min time_minutes estimated_minutes 分钟",
)
GUIDE_FIELDS = by_label(
    name="title task task_name guide guide_name recipe 名称 标题 任务 任务名称 指南 指南名称",
    description="desc summary intro about overview task_description 说明 描述 简介 介绍",
    steps="instructions directions method procedure 步骤 操作步骤 做法 作法 流程",
)
