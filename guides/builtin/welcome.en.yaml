name: A new colleague's first day
description: Onboarding, for whoever hosts a newcomer in an office, from reception to the end of the day. Order their laptop, badge and accounts a week ahead.
steps:
- title: Meet them at reception
  description: Greet your new colleague at the entrance, sign them in and hand over their badge. Tell them the plan for the day.
  tools: [access badge, the day's schedule]
  visual_cues: [two people shaking hands in a lobby, a reception desk, a badge on a lanyard]
  completion_indicators: [Their badge opens the door]
  duration: 15 minutes
- title: Do the paperwork
  description: Take them to HR to sign the contract and fill in the tax, bank and emergency contact forms. Give them the staff handbook.
  tools: [contract and forms, their identity document, pen]
  visual_cues: [a person signing papers at a desk, documents and a pen on a table]
  completion_indicators: [HR has every signed form]
  safety_notes: [Keep identity and bank documents out of photos and chats. They go only to HR.]
  duration: 30 minutes
- title: Tour the building
  description: Walk round and show them the toilets, the kitchen, the meeting rooms, the fire exits and the first-aid kit.
  tools: [floor plan]
  visual_cues: [people walking along an office corridor, a green exit sign, a fire extinguisher]
  completion_indicators: [They can point to the nearest exit and name the assembly point]
  safety_notes: [Ask in private whether they would need help in an evacuation.]
  duration: 20 minutes
- title: Set up the laptop and accounts
  description: At their desk, have them log in, choose a password and turn on two-factor authentication. Check Wi-Fi, email, the calendar and the team's chat.
  tools: [laptop and charger, temporary password, phone or security key]
  visual_cues: [a laptop showing a login screen, a person plugging cables into a computer]
  completion_indicators: [They have sent an email and a chat message from their own account]
  safety_notes: [They type their own password. Keep passwords and recovery codes off camera.]
  duration: 1 hour
- title: Introduce the team
  description: Have each teammate say their name and what to ask them about. Name a buddy who will take everyday questions for the first month.
  tools: [list of names and roles]
  visual_cues: [a group of people standing and talking in an office, faces on a video call]
  completion_indicators: [They have met the team and know who their buddy is]
  duration: 30 minutes
- title: Have lunch together
  description: Invite them to eat with a few colleagues. Keep the talk light, and leave them some time alone afterwards.
  visual_cues: [people eating at a table, plates of food and drinks]
  completion_indicators: [Everyone has eaten and is back]
  safety_notes: [Ask about allergies and diet before you order.]
  duration: 1 hour
- title: Agree on goals with the manager
  description: In a one-to-one meeting, their manager explains the role, the working hours and what is expected in the first week and month.
  tools: [job description, 30-day plan]
  visual_cues: [two people talking in a meeting room, a person writing on a whiteboard]
  completion_indicators: [The first week's goals are written down, A weekly one-to-one is in the calendar]
  duration: 45 minutes
- title: Give them a first small task
  description: Pick a real piece of work that can be finished today, and let them do it with their buddy nearby.
  tools: [laptop, a starter task, the team's documentation]
  visual_cues: [two people side by side looking at a monitor, a person typing at a desk]
  completion_indicators: [The task is finished and they have had feedback]
  duration: 2 hours
- title: Wrap up the day
  description: Ask how the day went and what is still missing. Confirm when and where tomorrow starts, and let them go home on time.
  tools: [notebook]
  visual_cues: [a person packing a bag, people waving goodbye at a door]
  completion_indicators: [Each open question has someone to follow it up, They know tomorrow's plan]
  duration: 15 minutes
