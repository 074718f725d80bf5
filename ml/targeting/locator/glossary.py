"""Common words of Chinese interfaces in English, which is all that the encoder knows."""

import re

HAN = "\u3040-\u30ff\u3400-\u9fff"  # with kana, which is written without spaces too

_ENTRIES = """
搜索 search; 搜一搜 search; 查找 find; 查询 search; 替换 replace; 设置 settings; 选项 options; 首页 home;
主页 home; 返回 back; 后退 back; 前进 forward; 关闭 close; 退出 exit; 最小化 minimize; 最大化 maximize;
全屏 full screen; 菜单 menu; 更多 more; 添加 add; 新增 add; 新建 new; 创建 create; 删除 delete; 清除 clear;
清空 clear; 编辑 edit; 修改 change; 保存 save; 另存为 save as; 打开 open; 取消 cancel; 确定 ok;
确认 confirm; 完成 done; 提交 submit; 应用 apply; 下一步 next; 上一步 previous; 下一页 next page;
上一页 previous page; 跳过 skip; 同意 agree; 允许 allow; 登录 log in; 注册 sign up; 退出登录 log out;
密码 password; 忘记 forgot; 账号 account; 账户 account; 用户名 user name; 用户 user; 头像 avatar; 我的 my;
个人中心 profile; 手机号 phone number; 验证码 verification code; 邮箱 email; 邮件 mail; 收件箱 inbox;
收件人 recipient; 主题 subject; 附件 attachment; 发送 send; 回复 reply; 转发 forward; 消息 messages;
通知 notifications; 聊天 chat; 评论 comment; 联系人 contacts; 电话 phone; 分享 share; 收藏 favourite;
收藏夹 favourites; 点赞 like; 关注 follow; 订阅 subscribe; 书签 bookmark; 历史 history; 下载 download;
上传 upload; 刷新 refresh; 复制 copy; 粘贴 paste; 剪切 cut; 撤销 undo; 重做 redo; 全选 select all;
重命名 rename; 打印 print; 导出 export; 导入 import; 预览 preview; 文件 file; 文件夹 folder; 文档 document;
视图 view; 查看 view; 插入 insert; 格式 format; 工具 tools; 窗口 window; 帮助 help; 关于 about; 表格 table;
图表 chart; 形状 shape; 幻灯片 slide; 数据 data; 样式 style; 字体 font; 字号 font size; 加粗 bold;
斜体 italic; 下划线 underline; 对齐 align; 颜色 colour; 排序 sort; 筛选 filter; 放大 zoom in; 缩小 zoom out;
展开 expand; 收起 collapse; 分类 categories; 全部 all; 推荐 recommended; 热门 popular; 最新 latest;
详情 details; 购物车 cart; 购买 buy; 订单 orders; 支付 pay; 结算 checkout; 价格 price; 销量 sales;
优惠券 coupons; 商品 product; 店铺 shop; 客服 customer service; 地址 address; 地图 map; 位置 location;
导航 navigation; 酒店 hotel; 机票 flights; 火车票 train tickets; 日期 date; 日历 calendar; 时间 time;
天气 weather; 新闻 news; 图片 images; 照片 photo; 相机 camera; 视频 video; 音乐 music; 播放 play;
暂停 pause; 音量 volume; 静音 mute; 语音 voice; 语言 language; 翻译 translate; 扫一扫 scan; 二维码 qr code;
链接 link; 浏览器 browser; 终端 terminal; 回收站 trash; 桌面 desktop; 计算器 calculator; 安装 install;
更新 update; 开始 start; 任务 task; 列表 list; 名称 name; 标题 title; 代码 code; 按钮 button; 图标 icon;
输入框 input box; 搜索框 search box; 输入 enter;
阅读 read; 图书 books; 倍速 speed; 免费 free; 会员 member; 直播 live; 游戏 games; 上方 above; 下方 below;
 勾选 checkbox; 复选框 checkbox; 开关 switch; 下拉 dropdown;
箭头 arrow; 文字 text; 点击 click; 选择 select; 左上角 top left; 右上角 top right; 左下角 bottom left;
右下角 bottom right; 顶部 at the top; 底部 at the bottom; 最左 leftmost; 最右 rightmost; 左侧 on the left;
左边 on the left; 右侧 on the right; 右边 on the right; 第一 first; 第二 second; 第三 third; 第四 fourth;
第五 fifth; 第六 sixth; 最后 last
"""
GLOSSARY = dict(entry.strip().split(" ", 1) for entry in _ENTRIES.split(";"))
_KNOWN = re.compile("|".join(sorted(GLOSSARY, key=len, reverse=True)))


def in_english(text: str) -> str:
    """Chinese words that are not in the glossary are left out."""
    glossed = _KNOWN.sub(lambda word: f" {GLOSSARY[word[0]]} ", text)
    return " ".join(re.sub(f"[{HAN}\u3000-\u303f]", " ", glossed).split())
