"""Lists and calls both tools with the official Python SDK. Arguments: the bridge's command."""

import asyncio
import json
import os
import sys

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client


async def main():
    server = StdioServerParameters(command=sys.argv[1], args=sys.argv[2:], env=dict(os.environ))
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()
        listed = await session.list_tools()
        saved = await session.call_tool("write", {"sTool": "NEW", "content": "Likes tea ☕"})
        found = await session.call_tool("read", {"search": "tea", "topr": 1})
    tools = [tool.name for tool in listed.tools]
    print(json.dumps({"tools": tools, "saved": saved.content[0].text, "found": found.content[0].text}))


asyncio.run(main())
